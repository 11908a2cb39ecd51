// Renews the manual's pictures from a sample. Usage: npm run screenshots -- PATH_OF_CHROMIUM
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { analyze } from "../dist/index.js";

const PICTURES = [
  { path: "docs/report.png", hash: "", ready: ".diagram", height: 1275 },
  { path: "docs/timeline.png", hash: "#view=timeline&finding=1", ready: ".drawer", height: 900 },
];

const folder = mkdtempSync(join(tmpdir(), "firstfault-"));
const report = join(folder, "report.html");
const analysis = await analyze(["samples/kops-dump.tar.gz"]);
await analysis.writeReport(report).finally(analysis.close);

const browser = await chromium.launch({ executablePath: process.argv[2] });
for (const { path, hash, ready, height } of PICTURES) {
  const page = await browser.newPage({ viewport: { width: 1366, height } });
  await page.goto(pathToFileURL(report) + hash, { waitUntil: "networkidle" });
  await page.waitForSelector(ready);
  await page.screenshot({ path });
}
await browser.close();
rmSync(folder, { recursive: true });
