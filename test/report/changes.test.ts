import { expect, test } from "vitest";
import { LONG_AGO, replicaSets } from "../diagnose/changes/revisions.ts";
import { onWorker } from "../diagnose/faults.ts";
import { at, bundleOf } from "../diagnose/scenario.ts";
import { collect, single, unready } from "../diagnose/world.ts";
import { analyzeInputs } from "../support/command.ts";
import { chromiumPath, openReport, textOf } from "./browser.ts";

test.skipIf(!chromiumPath)("a mark in the lane of changes opens its row, with the values as text", async () => {
  const objects = replicaSets(
    "ledger",
    { second: LONG_AGO, serves: true },
    { second: 1480, container: { args: ["<img src=x>"] } },
  );
  const { report } = await analyzeInputs([
    bundleOf(collect({ ...onWorker([], single("shop", "ledger", unready("node-b", 1500))), objects })),
  ]);
  const [start, end] = [at(1380), at(1580)].map(Date.parse);
  const page = await openReport(report, `#view=timeline&window=${start}_${end}`);
  const lane = (await page.getByRole("treeitem", { name: "Changes" }).boundingBox())!;
  const axis = (await page.locator(".scale").first().boundingBox())!;
  await page.mouse.click(axis.x + axis.width / 2, lane.y + lane.height / 2);
  await expect.poll(textOf(page, ".drawer")).toContain("args: (unset) -> <img src=x>");
  await expect.poll(textOf(page, "tbody")).toContain("incident 1");
  expect(await page.locator("img").count()).toBe(0);
});
