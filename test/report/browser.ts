// Opens reports in the system's browsers, from file://, as a reader would.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import type { Browser as Firefox } from "puppeteer-core";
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

const VIEWPORT = { width: 1366, height: 768 };

let browser: Promise<Browser> | undefined;
let firefox: Promise<Firefox> | undefined;
afterAll(() => Promise.all([browser, firefox].map(async (each) => (await each)?.close())));

/** `report` is a path or an address. */
const addressOf = (report: string) => (report.startsWith("http:") ? report : pathToFileURL(report).href);

interface OpenOptions extends BrowserContextOptions {
  /** Errors that the page is expected to log. */
  tolerated?: RegExp;
}

/** The test fails if the page asks for anything but itself, or logs an error. */
export async function openReport(report: string, hash = "", { tolerated, ...options }: OpenOptions = {}) {
  browser ??= chromium.launch({ executablePath: chromiumPath });
  const context = await (await browser).newContext({ viewport: VIEWPORT, ...options });
  const page = await context.newPage();
  const address = addressOf(report);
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

/** Through Puppeteer, since Playwright asks more of WebDriver BiDi than Firefox ESR has. The test fails if a script throws. */
export async function openInFirefox(report: string, hash = "") {
  firefox ??= import("puppeteer-core").then(({ launch }) =>
    launch({
      browser: "firefox",
      executablePath: firefoxPath,
      extraPrefsFirefox: QUIET_FIREFOX,
      defaultViewport: VIEWPORT,
    }),
  );
  const page = await (await firefox).newPage();
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  onTestFinished(async () => {
    await page.close();
    expect(errors.filter((error) => !/Content-Security-Policy/.test(error))).toEqual([]);
  });
  await page.goto(addressOf(report) + hash);
  const textOf = (selector: string) => () => page.$eval(selector, (element) => (element as HTMLElement).innerText);
  return { page, textOf, click: (selector: string) => page.locator(selector).click() };
}

export const textOf = (page: Page, selector: string) => () => page.locator(selector).first().innerText();
export const rowsOf = (page: Page, column = "") => page.locator(`.entry ${column}`).allTextContents();
export const hashOf = async (page: Page) =>
  Object.fromEntries(new URLSearchParams((await page.evaluate(() => location.hash)).slice(1)));
export const goTo = (page: Page, hash: string) => page.evaluate((target) => (location.hash = target), hash);
