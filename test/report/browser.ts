// Opens reports in the system's Chromium, from file://, as a reader would.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type BrowserContextOptions } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const ADVICE = "No Chromium was found. Put one on PATH, or set FIRSTFAULT_CHROMIUM to its path.";

const folders = (process.env.PATH ?? "").split(delimiter);
export const chromiumPath =
  process.env.FIRSTFAULT_CHROMIUM ||
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

if (!chromiumPath && process.env.CI) throw new Error(ADVICE);
if (!chromiumPath) process.stderr.write(`Skipping the browser tests. ${ADVICE}\n`);

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

/** The test fails if the page asks for anything but itself, or logs an error. */
export async function openReport(path: string, hash = "", options: BrowserContextOptions = {}) {
  browser ??= chromium.launch({ executablePath: chromiumPath });
  const context = await (await browser).newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const page = await context.newPage();
  const address = pathToFileURL(path).href;
  const troubles: string[] = [];
  page.on("request", (request) => request.url().startsWith(address) || troubles.push(`request: ${request.url()}`));
  page.on("console", (message) => message.type() === "error" && troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(`error: ${error.message}`));
  onTestFinished(async () => {
    await context.close();
    expect(troubles).toEqual([]);
  });
  await page.goto(address + hash);
  return page;
}
