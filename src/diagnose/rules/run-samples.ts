import { evaluateEach, type Evaluation } from "./evaluate.ts";
import type { RuleFile } from "./rule-file.ts";
import { listOf, type Rule } from "./rule.ts";
import { loadSamples } from "./sample-facts.ts";
import type { SamplePart } from "./schema.ts";
import { lineOf } from "./yaml-line.ts";

interface Sample {
  file: RuleFile;
  expected: "fires" | "quiet";
  position: number;
  parts: SamplePart[];
}

/** Runs the samples of `files` with the harmless rules of `library` on. Each failure names its file and line. */
export async function runSamples(files: RuleFile[], library: Rule[]): Promise<{ samples: number; failures: string[] }> {
  const samples = files.flatMap((file) =>
    (["fires", "quiet"] as const).flatMap((expected) =>
      file.samples[expected].map((parts, position): Sample => ({ file, expected, position, parts: listOf(parts) })),
    ),
  );
  const faults = new Map<Sample, string | undefined>();
  for (const batch of batchesOf(samples)) {
    const rules = new Set([...library.filter((rule) => rule.role === "harmless"), ...batch.map(({ file }) => file.rule)]);
    const loaded = await loadSamples(batch.map((sample) => sample.parts));
    try {
      const factSets = loaded.samples.map((sample) => sample.facts);
      const evaluations = await evaluateEach(loaded.store, factSets, { rules: [...rules], muted: [] }, []);
      for (const [at, sample] of batch.entries()) {
        const [problem] = loaded.samples[at]!.problems;
        faults.set(sample, problem ? `cannot be read: ${problem}` : faultOf(sample, evaluations[at]!));
      }
    } finally {
      await loaded.store.close();
    }
  }
  const failures = samples.flatMap((sample) => {
    const { file, expected, position } = sample;
    const fault = faults.get(sample);
    return fault ? `${file.path}:${lineOf(file.yaml, ["samples", expected, position])}: this sample ${fault}.` : [];
  });
  return { samples: samples.length, failures };
}

/** A store keeps a line that two files hold only once, so samples that share a line go in different ones. */
function batchesOf(samples: Sample[]): Sample[][] {
  const batches: { samples: Sample[]; lines: Set<string> }[] = [];
  for (const sample of samples) {
    const lines = sample.parts.flatMap(({ log }) => log?.split("\n").filter((line) => /\d:\d\d/.test(line)) ?? []);
    let batch = batches.find((other) => !lines.some((line) => other.lines.has(line)));
    if (!batch) batches.push((batch = { samples: [], lines: new Set() }));
    batch.samples.push(sample);
    for (const line of lines) batch.lines.add(line);
  }
  return batches.map((batch) => batch.samples);
}

function faultOf({ file: { rule }, expected }: Sample, { signals, harmless }: Evaluation): string | undefined {
  const quotes = (signals.find(({ origin }) => origin.name === rule.id) ?? harmless.find((match) => match.rule === rule.id))?.quotes;
  if (expected === "quiet") return quotes && `should be quiet, but the rule fires on: ${quotes[0]?.text}`;
  if (quotes) return undefined;
  const excuses = harmless.map((match) => match.rule).join(", ");
  return `should fire, but does not${excuses && ` (lines that these call harmless do not count: ${excuses})`}`;
}
