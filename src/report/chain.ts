import type { Finding, Incident, Result } from "../model/result.ts";
import { clip, oneLine } from "./format.ts";

const LABEL_LENGTH = 110;
const LONGEST_WORD = 30;

/** An incident's findings: the root first, and every other after a finding that explains it. */
export function chainOf(incident: Incident, findings: Result["findings"]): Finding[] {
  const ids = new Set([incident.rootCause]);
  for (const id of ids) for (const link of incident.links) if (link.from === id) ids.add(link.to);
  for (const link of incident.links) ids.add(link.from).add(link.to);
  const byId = new Map(findings.map((finding) => [finding.id, finding]));
  return [...ids].flatMap((id) => byId.get(id) ?? []);
}

/** A lead is not called a root cause: a reader quotes this word on the ticket. */
export function rootLabel({ confidence }: Incident): string {
  return { confirmed: "Root cause", likely: "Likely cause", possible: "Possible cause" }[confidence];
}

export function ownerLabel({ owner }: Incident): string {
  return owner.component && owner.component !== owner.area ? `${owner.area} (${owner.component})` : owner.area;
}

/** Mermaid reads labels as syntax, so all but plain characters go as entities. One long word would widen every box. */
export function mermaidLabel(text: string): string {
  const words = clip(oneLine(text), LABEL_LENGTH).split(" ");
  const label = words.map((word) => clip(word, LONGEST_WORD)).join(" ");
  return label.replace(/[^\p{L}\p{N} ,.-]/gu, (character) => `#${character.codePointAt(0)};`) || "untitled";
}
