// Opens reports in the system's browsers, from file://, as a reader would.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, firefox, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { afterAll, expect, onTestFinished } from "vitest";

const folders = (process.env.PATH ?? "").split(delimiter);

function find(title: string, setting: string, names: string[]) {
  const path =
    process.env[setting] || names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  const advice = `No ${title} was found. Put one on PATH, or set ${setting} to its path.`;
  if (!path && process.env.CI) throw new Error(advice);
  if (!path) process.stderr.write(`Skipping the tests that need it. ${advice}\n`);
  return path;
}

const CHROMIUMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
export const chromiumPath = find("Chromium", "FIRSTFAULT_CHROMIUM", CHROMIUMS);
export const firefoxPath = find("Firefox", "FIRSTFAULT_FIREFOX", ["firefox-esr", "firefox", "firefox.exe"]);

/** Firefox makes no request of its own, and could look up no name for one. */
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.region.network.url": "",
  "browser.search.update": false,
  "dom.push.connection.enabled": false,
  "extensions.getAddons.cache.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

const LAUNCHERS = {
  chromium: () => chromium.launch({ executablePath: chromiumPath }),
  // This channel drives an ordinary Firefox, over WebDriver BiDi.
  firefox: () =>
    firefox.launch({ channel: "moz-firefox", executablePath: firefoxPath, firefoxUserPrefs: QUIET_FIREFOX }),
};

export type BrowserName = keyof typeof LAUNCHERS;

const browsers: Partial<Record<BrowserName, Promise<Browser>>> = {};
afterAll(() => Promise.all(Object.values(browsers).map(async (browser) => (await browser).close())));

interface OpenOptions extends BrowserContextOptions {
  browser?: BrowserName;
  /** Errors that the page is expected to log. */
  tolerated?: RegExp;
}

/** `report` is a path or an address. The test fails if the page asks for anything but itself, or logs an error. */
export async function openReport(
  report: string,
  hash = "",
  { browser = "chromium", tolerated, ...options }: OpenOptions = {},
) {
  const launched = await (browsers[browser] ??= LAUNCHERS[browser]());
  const context = await launched.newContext({ viewport: { width: 1366, height: 768 }, ...options });
  const page = await context.newPage();
  const address = report.startsWith("http:") ? report : pathToFileURL(report).href;
  const troubles: string[] = [];
  const isOwn = (url: string) => url.startsWith(address) || url.startsWith("blob:");
  page.on("request", (request) => isOwn(request.url()) || troubles.push(`request: ${request.url()}`));
  page.on("console", (message) => message.type() === "error" && troubles.push(`console: ${message.text()}`));
  page.on("pageerror", (error) => troubles.push(`error: ${error.message}`));
  onTestFinished(async () => {
    await context.close();
    expect(troubles.filter((trouble) => !tolerated?.test(trouble))).toEqual([]);
  });
  await page.goto(address + hash);
  return page;
}

export const textOf = (page: Page, selector: string) => () => page.locator(selector).first().innerText();
export const rowsOf = (page: Page, column = "") => page.locator(`.entry ${column}`).allTextContents();
export const hashOf = async (page: Page) =>
  Object.fromEntries(new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)));
export const goTo = (page: Page, hash: string) => page.evaluate((target) => (location.hash = target), hash);
