import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze } from "../../src/analyze.ts";
import { writeTree } from "../support/command.ts";
import { text } from "../support/store.ts";

const RULE = `
title: "{value} jobs wait in {queue}"
role: symptom
area: workload
per: queue
when:
  metric: { name: jobs_waiting, labels: { queue: "(?P<queue>^[a-z]+$)" }, above: 1000 }
spanning: 1m
harmful: true
asserts: queue.backlog
explanation: The workers do not keep up.
samples:
  fires: [{ metrics: 'jobs_waiting{queue="mail"} 2000' }]
  quiet: [{ metrics: 'jobs_waiting{queue="mail"} 2' }]
`;

const queue = (name: string, ...values: number[]) =>
  values.map((value, at) => `jobs_waiting{queue="${name}"} ${value} ${1710237600 + 60 * at}`);

test("a rule finds the stretch of a series that is beyond its bound, and quotes its lines", async () => {
  const folder = writeTree({
    "rules/backlog.yaml": RULE,
    "metrics.txt": text(
      ...queue("mail", 5, 1800, 2100, 2400, 7),
      ...queue("burst", 5, 9000, 5),
      ...queue("no-match", 2000, 2000),
    ),
  });
  const analysis = await analyze([join(folder, "metrics.txt")], { rules: [join(folder, "rules")] });
  await analysis.close();
  expect(analysis.result.findings).toMatchObject([
    {
      title: "2400 jobs wait in mail",
      count: 3,
      start: "2024-03-12T10:01:00.000Z",
      end: "2024-03-12T10:03:00.000Z",
      evidence: [
        { line: 2, text: 'jobs_waiting{queue="mail"} 1800' },
        { line: 4, text: 'jobs_waiting{queue="mail"} 2400' },
      ],
    },
  ]);
});
