import { readFileSync, statSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { SAMPLES, analyzeFiles, analyzeInputs, writeTree } from "../support/command.ts";
import { noisyPods } from "./inputs.ts";
import { partsOf } from "./parts.ts";

describe("a report with less room than the bundle needs", () => {
  let outcome: Awaited<ReturnType<typeof analyzeInputs>>;
  beforeAll(async () => {
    outcome = await analyzeInputs([SAMPLES.kopsDump, writeTree(noisyPods(1500, 30)), "--max-size", "1MB"]);
  });

  it("stays within its size, with the diagram and the timeline", () => {
    expect(statSync(outcome.report).size).toBeLessThanOrEqual(1_000_000);
    expect(readFileSync(outcome.report, "utf8")).toMatch(/class="strip"[^]*class="diagram wide"/);
  });

  it("keeps the evidence and the lines around it", () => {
    const [{ sources }] = partsOf(outcome.report, "timeline");
    const held = partsOf(outcome.report, "logs").flatMap((chunk) =>
      chunk.lines.map((line: number, index: number) => `${sources[chunk.sources[index]].path}:${line}`),
    );
    const { incidents, findings } = outcome.result;
    const { path, line } = findings.find(({ id }) => id === incidents[0].rootCause)!.evidence[0];
    expect(held).toEqual(expect.arrayContaining([-10, 0, 10].map((away) => `${path}:${line! + away}`)));
  });

  it("counts every line in its densities, and says how many it holds", () => {
    const [{ lanes }] = partsOf(outcome.report, "timeline");
    const counts: number[] = lanes.flatMap(({ cells = [] }) => cells.filter((_, index) => index % 4 === 1));
    const held = partsOf(outcome.report, "logs").flatMap(({ texts }) => texts).length;
    const total = counts.reduce((sum, count) => sum + count);
    expect(total).toBeGreaterThan(45_000);
    expect(readFileSync(outcome.report, "utf8")).toContain(
      `holds ${held.toLocaleString("en")} of ${total.toLocaleString("en")} log lines`,
    );
  });
});

describe("a report with room for everything", () => {
  it("holds every line of a journal in which many programs write around the evidence", async () => {
    const chatter = Array.from({ length: 3000 }, (_, index) => `job${index % 600}[7]: finished its round`);
    chatter[1500] =
      'etcd[9]: {"level":"warn","caller":"wal/wal.go:805","msg":"slow fdatasync","took":"4.1s","expected-duration":"1s"}';
    chatter.fill(chatter[1500].replace("4.1s", "5.2s"), 1501, 1506);
    const journal = chatter.map((text, index) => `${new Date(1.715e12 + index * 1000).toISOString()} cp-1 ${text}\n`);
    const { report, result } = await analyzeFiles({ "journal.log": journal.join("") }, "--max-size", "1MB");
    expect(result.findings).not.toEqual([]);
    expect(partsOf(report, "logs").flatMap(({ texts }) => texts)).toHaveLength(3000);
  });
});
