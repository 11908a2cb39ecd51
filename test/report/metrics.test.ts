import axe from "axe-core";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { unpackTrace } from "../../src/report/metrics/trace.ts";
import { analyzeFiles } from "../support/command.ts";
import { sosreport, text } from "../support/store.ts";
import { chromiumPath, openReport, textOf } from "./browser.ts";
import { MARKUP } from "./inputs.ts";
import { partsOf } from "./parts.ts";

const HOST = "rack7-blade3";
const MIDNIGHT = Date.UTC(2024, 2, 12);
const at = (minute: number) => MIDNIGHT + minute * 60_000;

/** A sample a minute until 10:20. None was taken from 05:00 to 07:00, and from 10:00 the disk holds the CPUs up. */
function sar() {
  const rows = Array.from({ length: 620 }, (_, index) => index + 1)
    .filter((minute) => minute <= 300 || minute >= 420)
    .map((minute) => {
      const waiting = minute === 610 ? 77 : minute >= 600 ? 60 : 1;
      const values = [10, 0, 5, waiting, 0, 85 - waiting].map((value) => value.toFixed(2).padStart(10));
      return `${new Date(at(minute)).toISOString().slice(11, 19)}        all${values.join("")}`;
    });
  return text(
    `Linux 6.1.0 (${HOST}) \t2024-03-12 \t_x86_64_\t(4 CPU)`,
    "",
    "00:00:00        CPU     %user     %nice   %system   %iowait    %steal     %idle",
    ...rows,
  );
}

const BUNDLE = sosreport(
  {
    "var/log/sa/sar12": sar(),
    "etc/os-release": `PRETTY_NAME="${MARKUP.replaceAll('"', "")}"\n`,
    "sos_commands/filesys/df_-al": text(
      "Filesystem 1K-blocks Used Available Use% Mounted on",
      "/dev/vda 1000 870 130 87% /",
    ),
    "sos_commands/process/ps_auxwww": text(
      "USER PID %CPU %MEM VSZ RSS TTY STAT START TIME COMMAND",
      "root 40 93.5 0.5 167512 2048 ? D 09:58 0:09 /usr/bin/backup --to=vault-seven",
    ),
  },
  { host: HOST },
);

/** What the tooltip says in a lane, at the middle of the time in sight. */
async function pointAt(page: Page, lane: string) {
  const row = (await page.getByRole("treeitem", { name: lane, exact: true }).boundingBox())!;
  const canvas = (await page.locator(".lanes canvas").boundingBox())!;
  await page.mouse.move(canvas.x + canvas.width / 2 - 1, row.y + 12);
  await page.mouse.move(canvas.x + canvas.width / 2, row.y + 12);
  return (await page.getByRole("tooltip").allInnerTexts()).join();
}

describe.skipIf(!chromiumPath)("the report of a host that waits for its disk", () => {
  let report: string;
  beforeAll(async () => void ({ report } = await analyzeFiles(BUNDLE)));

  it("draws the finding's series without scripts, shaded, with its sample", async () => {
    const page = await openReport(report, "#finding-1", {
      javaScriptEnabled: false,
      viewport: { width: 390, height: 800 },
    });
    const chart = page.locator(".chart").first();
    expect(await chart.locator("p").innerText()).toMatch(/^I\/O wait on rack7-blade3 .* UTC$/);
    expect(await chart.locator(".levels text").allTextContents()).toEqual(["80%", "40%", "0%"]);
    expect(await chart.locator("figcaption").innerText()).toContain(
      "77% at 12 Mar 10:10:00 UTC, from %iowait in sar12:494",
    );
    const [plot, shade, dot] = await Promise.all(
      [".plot > line", "rect", "circle"].map(async (part) => (await chart.locator(part).first().boundingBox())!),
    );
    expect(plot.x + plot.width).toBeLessThan(390);
    expect(shade.x).toBeGreaterThan(plot.x + plot.width / 2);
    expect(dot.x).toBeGreaterThan(shade.x);
    expect(dot.x).toBeLessThan(shade.x + shade.width);
  });

  it("gives the node a card that says what was not collected", async () => {
    const page = await openReport(report);
    const card = await page.locator(".host").innerText();
    expect(card).toContain("<img src=x onerror=window.injected=1>");
    expect(card).toContain("93.5% backup (40)");
    expect(card).not.toContain("vault-seven");
    expect(card).toContain("Not collected: load, memory use and failed units.");
    expect(await page.locator(".host .high").innerText()).toBe("87% of /; 130 KiB free");
    expect(await page.locator(".host .high").getAttribute("title")).toMatch(/filesys\/df_-al:2$/);
  });

  it.each([
    [610, "10:10:00 77% (%iowait)"],
    [360, "No sample."],
  ])("tells the value of a lane at minute %d", async (minute, words) => {
    const page = await openReport(report, `#view=timeline&lanes=wait&window=${at(minute - 5)}_${at(minute + 5)}`);
    await expect.poll(() => pointAt(page, "I/O wait")).toContain(words);
  });

  it("opens a quoted sample in the timeline", async () => {
    const page = await openReport(report, "#finding-1");
    await page.locator("#finding-1").getByRole("link", { name: "Open in context" }).first().click();
    await expect.poll(textOf(page, ".drawer .whereabouts")).toMatch(/sar12:494$|ps_auxwww:2$/);
  });

  it.each(["light", "dark"] as const)("has accessible charts and cards in the %s theme", async (colorScheme) => {
    const page = await openReport(report, "#finding-1", { colorScheme });
    await page.evaluate(axe.source);
    const violations = `axe.run(".chart, #hosts").then(({ violations }) => violations.map(({ id, nodes }) => id + nodes[0].html))`;
    expect(await page.evaluate(violations)).toEqual([]);
  });
});

it("keeps metrics to their share of a small report, with the finding's series first and no host's name", async () => {
  const columns = Array.from({ length: 150 }, (_, index) => index);
  const rows = Array.from({ length: 400 }, (_, minute) => [
    new Date(at(minute)).toISOString(),
    ...columns.map((column) => (minute === 123 ? 900 : 100 + ((minute * 7 + column) % 13))),
  ]);
  const headings = columns.map((column) => `requests per second app=shop${column}`);
  const table = text(...[["time", ...headings], ...rows].map((row) => row.join()));
  const { report } = await analyzeFiles({ ...BUNDLE, "metrics.csv": table }, "--max-size", "1MB", "--anonymize");

  const html = readFileSync(report, "utf8");
  const [metrics] = partsOf(report, "metrics");
  expect(/data-part="metrics"[^>]*>([^<]*)/.exec(html)![1]!.length).toBeLessThan(100_000);
  expect(html).toContain(`The timeline holds ${metrics.length} of 153 metrics`);
  expect(metrics[0].name).toBe("%iowait");
  const labels = partsOf(report, "timeline")[0].lanes.flatMap(({ type, parent, label }) =>
    type === "metric" ? `${parent} ${label}` : [],
  );
  expect(new Set(labels).size).toBe(labels.length);
  const thinned = unpackTrace(metrics.at(-1)).flat();
  expect(thinned.length).toBeLessThan(200);
  expect(thinned.filter(({ high }) => high === 900)).toHaveLength(1);
  expect(html).toContain('class="chart"');
  expect(html + JSON.stringify(partsOf(report, "timeline"))).not.toContain("blade3");
});

it("gives cards to a bounded number of nodes, the troubled first", async () => {
  const items = Array.from({ length: 120 }, (_, index) => ({
    kind: "Node",
    metadata: { name: `node-${index}` },
    status: { capacity: { cpu: "4" }, conditions: [{ type: "Ready", status: index === 99 ? "False" : "True" }] },
  }));
  const top = text("$ kubectl top nodes", "NAME CPU(cores) CPU% MEMORY(bytes) MEMORY%", "node-77 3900m 97% 1Gi 9%");
  const { report } = await analyzeFiles({ "nodes.json": JSON.stringify({ kind: "List", items }), "top.txt": top });
  const html = readFileSync(report, "utf8");
  const names = [...html.matchAll(/class="host">\s*<header>\s*<b>([^<]+)/g)].map(([, name]) => name);
  expect(names.slice(0, 2)).toEqual(["node-99", "node-77"]);
  expect(names).toHaveLength(100);
  expect(html).toContain("20 more have no card.");
});
