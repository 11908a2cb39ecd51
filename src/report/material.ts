import type { Diagnosis } from "../diagnose/diagnose.ts";
import type { Facts } from "../diagnose/facts.ts";
import type { Store } from "../store/store.ts";
import { readExcerpts, type Excerpts } from "./excerpts.ts";
import { placeQuotes, type Quoted } from "./quoted.ts";
import { storyOf, type Story } from "./story.ts";

/** What the viewer's data is built from. It is masked, but still has the bundle's own names. */
export interface Material {
  facts: Facts;
  story: Story;
  quoted: Quoted;
  excerpts: Excerpts;
  /** Of the whole store. */
  lineCount: number;
}

export async function gatherMaterial(store: Store, diagnosis: Diagnosis, maxBytes: number): Promise<Material> {
  const { facts, result } = diagnosis;
  const story = storyOf(diagnosis);
  const quoted = placeQuotes(story, result.harmless, facts);
  const excerpts = await readExcerpts(store, facts, story, quoted, maxBytes);
  return { facts, story, quoted, excerpts, lineCount: facts.sources.reduce((sum, { lines }) => sum + lines, 0) };
}
