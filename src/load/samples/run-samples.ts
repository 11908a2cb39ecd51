import { addTo } from "../../model/lists.ts";
import { evaluateEach, type Evaluation } from "../../rules/evaluate.ts";
import { mute } from "../../rules/load.ts";
import type { RuleFile } from "../../rules/rule-file.ts";
import { listOf, type AnyRule } from "../../rules/rule.ts";
import { loadSamples } from "./sample-facts.ts";
import type { SamplePart } from "../../rules/schema.ts";
import { shortfallsOf, type TriedSample } from "../../rules/standards.ts";
import { lineOf } from "../../rules/yaml-line.ts";

interface Sample {
  file: RuleFile;
  expected: "fires" | "quiet";
  position: number;
  parts: SamplePart[];
}

interface Outcome {
  samples: number;
  failures: string[];
  /** For each file, where it is below the standards of built-in rules. */
  shortfalls: Map<RuleFile, string[]>;
}

/** Runs the samples of `files` with the harmless rules of `library` on. Each failure names its file and line. Risks have a runner of their own. */
export async function runSamples(allFiles: RuleFile[], library: AnyRule[]): Promise<Outcome> {
  const files = allFiles.filter(({ rule }) => rule.role !== "risk");
  const samples = files.flatMap((file) =>
    (["fires", "quiet"] as const).flatMap((expected) =>
      file.samples[expected].map((parts, position): Sample => ({ file, expected, position, parts: listOf(parts) })),
    ),
  );
  const rules = new Set([...library.filter((rule) => rule.role === "harmless"), ...files.map((file) => file.rule)]);
  const loaded = await loadSamples(samples.map((sample) => sample.parts));
  try {
    const factSets = loaded.samples.map((sample) => sample.facts);
    const evaluations = await evaluateEach(loaded.store, factSets, mute([...rules], []), []);
    const failures = samples.flatMap((sample, at) => {
      const { file, expected, position } = sample;
      const [problem] = loaded.samples[at]!.problems;
      const fault = problem ? `cannot be read: ${problem}` : faultOf(sample, evaluations[at]!);
      return fault ? `${file.path}:${lineOf(file.yaml, ["samples", expected, position])}: this sample ${fault}.` : [];
    });
    const tried = new Map<RuleFile, TriedSample[]>();
    for (const [at, sample] of samples.entries()) {
      const signals = evaluations[at]!.signals.filter(({ origin }) => origin.name === sample.file.rule.id);
      addTo(tried, sample.file, { ...sample, facts: factSets[at]!, signals });
    }
    const shortfalls = new Map([...tried].map(([file, own]) => [file, describeShortfalls(file, own)]));
    return { samples: samples.length, failures, shortfalls };
  } finally {
    await loaded.store.close();
  }
}

function describeShortfalls({ rule, path, yaml }: RuleFile, samples: TriedSample[]): string[] {
  return shortfallsOf(rule, samples).map(({ at, reason }) => `${path}:${lineOf(yaml, at)}: ${reason}.`);
}

function faultOf({ file: { rule }, expected }: Sample, { signals, harmless }: Evaluation): string | undefined {
  const quotes = (
    signals.find(({ origin }) => origin.name === rule.id) ?? harmless.find((match) => match.rule === rule.id)
  )?.quotes;
  if (expected === "quiet") return quotes && `should be quiet, but the rule fires on: ${quotes[0]?.text}`;
  if (quotes) return undefined;
  const excuses = harmless.map((match) => match.rule).join(", ");
  return `should fire, but does not${excuses && ` (lines that these call harmless do not count: ${excuses})`}`;
}
