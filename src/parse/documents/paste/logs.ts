import type { EmbeddedLog } from "../../../model/documents.ts";
import type { Identity } from "../../../model/identity.ts";
import { componentOf } from "../../identity/components.ts";
import { inferSpeaker, speakerOfLine } from "../../identity/speaker.ts";
import type { Block } from "./blocks.ts";
import { isBlank, type Line } from "./line.ts";
import { hasEnvelope, isLogLine, isMachineLine } from "./machine-lines.ts";

const POST_NUMBER = /^\d{1,3}$/;

/** The lines of a block that a program wrote: all in a code block, else those that look it or hang on to one. */
export function programLines(lines: Line[], { proof, expected }: Block): Line[] {
  let isAttached = proof !== undefined || expected.is === "log";
  let hasBegun = false;
  return lines.filter((line) => {
    if (isBlank(line)) {
      isAttached &&= !hasBegun;
      return false;
    }
    hasBegun = true;
    if (proof !== "fence" && POST_NUMBER.test(line.text)) return false;
    isAttached ||= proof === "fence" || (proof === "prompt" && !/^[\w ]*$/.test(line.text)) || isMachineLine(line.text);
    return isAttached;
  });
}

function isNamed({ component, unit, pod, container }: Identity): boolean {
  return (component ?? unit ?? pod ?? container) !== undefined;
}

function withSpeaker(guess: Identity, speaker: string | undefined): Identity {
  if (speaker === undefined || componentOf(guess) === speaker) return guess;
  // k3s and RKE2 run the other programs inside themselves.
  if (/^(?:k3s|rke2|kubelite)$/.test(componentOf(guess) ?? "")) return guess;
  return { component: speaker, node: speaker === "kubectl" ? undefined : guess.node, previous: guess.previous };
}

function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const [at, line] of lines.entries()) {
    if (line.line - (lines[at - 1]?.line ?? -1) > 1) paragraphs.push([]);
    paragraphs.at(-1)!.push(line);
  }
  return paragraphs;
}

function speakerOf(lines: Line[]): string | undefined {
  return inferSpeaker(lines.map(({ text }) => text));
}

/** Settles whose each line is. A command is believed, a guess only where the lines themselves do not tell. */
export function attribute(lines: Line[], stated: Identity, isCertain: boolean): EmbeddedLog[] {
  const isKubectls = ({ text }: Line): boolean => speakerOfLine(text) === "kubectl" && !hasEnvelope(text);
  // `kubectl logs` that fails prints its own error where the log would be.
  const failed =
    isCertain &&
    stated.pod !== undefined &&
    lines.length <= 6 &&
    lines.some(isKubectls) &&
    !lines.some((line) => isLogLine(line.text) && !isKubectls(line));
  if (failed) return [{ identity: { component: "kubectl" }, lines }];
  if (isCertain && isNamed(stated)) return [{ identity: stated, lines }];

  const bare = lines.filter((line) => !hasEnvelope(line.text) && !isKubectls(line));
  const isMostlyJournal = bare.length < lines.length / 2 && !lines.some(isKubectls);
  if (isMostlyJournal) return [{ identity: stated, lines }];
  const others = lines.filter((line) => !isKubectls(line));
  const sole = speakerOf(bare);
  const runs = sole === undefined ? paragraphsOf(others) : [others];
  const logs = runs.map((run) => ({ identity: withSpeaker(stated, sole ?? speakerOf(run)), lines: run }));
  const unnamed = logs.filter(({ identity }) => identity === stated).flatMap((log) => log.lines);
  return [
    { identity: { component: "kubectl" }, lines: lines.filter(isKubectls) },
    { identity: stated, lines: unnamed },
    ...logs.filter(({ identity }) => identity !== stated),
  ];
}

/** Gathers one paste's logs. Excerpts of one writer are joined; those of unknown writers stay apart. */
export function logCollector(logs: EmbeddedLog[]): (log: EmbeddedLog) => void {
  const byWriter = new Map<string, EmbeddedLog>();
  return ({ identity, lines }) => {
    if (lines.length === 0) return;
    const stated = Object.entries(identity).filter(([, value]) => value !== undefined);
    const key = stated.toSorted().join();
    const known = isNamed(identity) ? byWriter.get(key) : undefined;
    const log: EmbeddedLog = known ?? { identity: Object.fromEntries(stated), lines: [] };
    if (!known) logs.push(log);
    byWriter.set(key, log);
    for (const { line, text } of lines) log.lines.push({ line, text });
  };
}
