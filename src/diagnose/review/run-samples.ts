import { loadSamples } from "../../load/samples/sample-facts.ts";
import { evaluateEach } from "../../rules/evaluate.ts";
import type { Row } from "../../rules/risks/judge-risk.ts";
import type { RuleFile } from "../../rules/rule-file.ts";
import { listOf } from "../../rules/rule.ts";
import { lineOf } from "../../rules/yaml-line.ts";
import { Cluster } from "../cluster/cluster.ts";
import { judgeRisks, probesOfRisks } from "./review.ts";

function faultOf(rows: Row[], expected: "fires" | "quiet", wanted: string | undefined): string | undefined {
  const given = rows.map(({ outcome, title }) => `${outcome}: ${title}`);
  const gives = `gives ${given.map((row) => `"${row}"`).join(" and ") || "no row"}`;
  const fires = rows.some(({ outcome }) => outcome === "warn" || outcome === "fail");
  if (expected === "fires" && !fires) return `should warn or fail, but ${gives}`;
  // A sample that is not understood is quiet too, and would prove nothing.
  const isUnread = wanted === undefined && rows[0]?.outcome !== "pass";
  if (expected === "quiet" && (fires || isUnread)) return `should pass, but ${gives}`;
  return wanted === undefined || given.includes(wanted) ? undefined : `should give "${wanted}", but ${gives}`;
}

/** Runs the samples of the risks among `files`. Each failure names its file and line. */
export async function runRiskSamples(files: RuleFile[]): Promise<{ samples: number; failures: string[] }> {
  const samples = files.flatMap(({ rule, samples: own, path, yaml }) =>
    (["fires", "quiet"] as const).flatMap((expected) =>
      own[expected].flatMap((parts, position) => {
        if (rule.role !== "risk") return [];
        const place = (): string => `${path}:${lineOf(yaml, ["samples", expected, position])}`;
        return { rule, expected, parts: listOf(parts), place };
      }),
    ),
  );
  if (samples.length === 0) return { samples: 0, failures: [] };
  const loaded = await loadSamples(samples.map(({ parts }) => parts));
  try {
    const probes = probesOfRisks(samples.map(({ rule }) => rule));
    const factSets = loaded.samples.map(({ facts }) => facts);
    const evaluations = await evaluateEach(loaded.store, factSets, { rules: [], muted: [] }, probes);
    const failures: string[] = [];
    for (const [at, { rule, expected, parts, place }] of samples.entries()) {
      const { facts, problems } = loaded.samples[at]!;
      const rows = await judgeRisks([rule], {
        store: loaded.store,
        cluster: new Cluster(facts),
        seen: (probe) => evaluations[at]!.probed[probes.indexOf(probe)]!,
        // A sample's facts hold its objects of every kind.
        shelf: async () => [],
      });
      const wanted = parts.find(({ gives }) => gives !== undefined)?.gives;
      const fault = problems[0] ? `cannot be read: ${problems[0]}` : faultOf(rows, expected, wanted);
      if (fault) failures.push(`${place()}: this sample ${fault}.`);
    }
    return { samples: samples.length, failures };
  } finally {
    await loaded.store.close();
  }
}
