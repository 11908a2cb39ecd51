import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { analyze, type AnalyzeOptions } from "../../src/analyze.ts";
import { SAMPLES, scratchFolder, writeTree } from "../support/command.ts";
import { list } from "./secrets-bundle.ts";

async function resultOf(input: string, options: AnalyzeOptions) {
  const analysis = await analyze([input], options);
  await analysis.close();
  return analysis.result;
}

let store: string;
let incident: { start: number; end: number; title: string };
beforeAll(async () => {
  store = join(scratchFolder(), "store");
  const { start, end, title } = (await resultOf(SAMPLES.kopsDump, { store })).incidents[0]!;
  incident = { start: Date.parse(start!), end: Date.parse(end!), title };
});

test("a fault that has since recovered was going on in a window that ends inside it", async () => {
  const window = { since: incident.start - 60_000, until: Math.round((incident.start + incident.end) / 2) };
  const result = await resultOf(store, window);
  expect(result.verdict).toEqual({
    state: "broken",
    summary: expect.stringMatching(/^Broken at the end of the window.* covers only the time from .* until .* UTC\.$/),
  });
  expect(result.incidents[0]).toMatchObject({ title: incident.title, status: "ongoing" });
  expect(result).toEqual(await resultOf(SAMPLES.kopsDump, window));
});

test("a window that holds nothing is not called healthy", async () => {
  expect((await resultOf(store, { until: Date.parse("2001-01-01") })).verdict.state).toBe("too-little");
});

test("a store is not narrowed in place", async () => {
  await expect(resultOf(store, { until: incident.start, store })).rejects.toThrow("another folder");
});

test("an object's state counts only from when it began", async () => {
  const at = (clock: string) => `2024-03-12T${clock}:00Z`;
  const node = (name: string, clock: string) => ({
    apiVersion: "v1",
    kind: "Node",
    metadata: { name },
    status: { conditions: [{ type: "Ready", status: "False", lastTransitionTime: at(clock) }] },
  });
  const folder = writeTree({
    "mg/timestamp": "2024-03-12 10:20:00.000000000 +0000 UTC m=+0.1\n",
    "mg/cluster-scoped-resources/core/nodes.yaml": list(node("early", "09:00"), node("late", "10:00")),
  });
  const { incidents } = await resultOf(join(folder, "mg"), { until: Date.parse(at("09:30")) });
  expect(incidents.flatMap(({ affected }) => affected.map(({ name }) => name))).toEqual(["early"]);
});
