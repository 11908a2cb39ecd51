import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, it } from "vitest";
import { analyzeFiles, COMMAND } from "../support/command.ts";
import { chromiumPath, goTo, openReport, rowsOf, textOf } from "./browser.ts";
import { partsOf } from "./parts.ts";
import { spanOfSeconds, troubledShop } from "./troubled-shop.ts";

const ALL_LOGS = "#view=timeline&window=all";
const cellsOf = (page: Page) => () => page.locator("tbody tr[aria-rowindex]").allInnerTexts();

describe.skipIf(!chromiumPath)("a report with too little room, and the engineer's conclusion", () => {
  let outcome: Awaited<ReturnType<typeof analyzeFiles>>;
  const open = (hash = "") => openReport(outcome.report, hash);
  const lanes = () => partsOf(outcome.report, "timeline")[0].lanes;
  beforeAll(async () => {
    const conclusion = ["--note", "The <b>limit</b> is too low; password=hunter2hunter2", "--root-cause", "f2"];
    outcome = await analyzeFiles(troubledShop(), "--max-size", "1MB", "--text", "summary.txt", ...conclusion);
  });

  it("puts the conclusion above the verdict, as the engineer's, and masks it", async () => {
    const page = await open();
    const { title } = outcome.result.findings.find(({ id }) => id === "F2")!;
    const first = await page.locator("#overview > section").first().innerText();
    expect(first).toMatch(/engineer's conclusion[^]*\(F2\)[^]*The <b>limit<\/b> is too low/i);
    expect(first).toContain(title.slice(0, 12));
    expect(await page.locator("h1").innerText()).toBe(outcome.result.verdict.summary);
    expect(outcome.stdout).toMatch(/^The engineer's conclusion:\n +Root cause: /);
    expect(await page.locator("#plain-summary").textContent()).toMatch(/^The engineer's conclusion: Root cause/);
    expect((await page.content()) + outcome.stdout + JSON.stringify(outcome.result)).not.toContain("hunter2");
  });

  it("gives the last words and the exit of the run that ended last", async () => {
    const page = await open("#view=restarts");
    await expect
      .poll(cellsOf(page))
      .toEqual([
        expect.stringContaining("teller-0"),
        expect.stringMatching(/cache-0[^]*OOMKilled, exit 137/),
        expect.stringMatching(/operator-0[^]*leader election lost/),
      ]);
  });

  it("filters a table by namespace, and by a cell's exact value", async () => {
    const page = await open("#view=restarts");
    await page.getByLabel("Filter by namespace").selectOption("shop");
    await expect.poll(cellsOf(page)).toHaveLength(2);
    await page.locator("tbody button").last().click();
    await page.getByRole("button", { name: "Only this container" }).click();
    await expect.poll(cellsOf(page)).toEqual([expect.stringContaining("operator-0")]);
  });

  it("ranks patterns by their errors, with the level of most lines, and knows when one stopped", async () => {
    const page = await open("#view=patterns&where=Component%3Dapp");
    await expect.poll(async () => (await cellsOf(page)())[0]).toMatch(/price list[^]*error[^]*stopped/);
    await page.getByLabel("Filter the rows").fill("basket");
    await expect.poll(cellsOf(page)).toEqual([expect.stringMatching(/\tinfo\t/)]);
  });

  it("fills its size, and holds a line of every pattern that it lists", () => {
    expect(statSync(outcome.report).size).toBeGreaterThan(950_000);
    const held = new Set(partsOf(outcome.report, "logs").flatMap(({ patterns }) => patterns));
    expect(partsOf(outcome.report, "patterns")[0].filter((_: object, index: number) => !held.has(index))).toEqual([]);
  });

  it("says how many lines a filter lacks, with a command that prints them all", async () => {
    const page = await open(`${ALL_LOGS}&pod=shop/shop-3`);
    await expect.poll(textOf(page, ".held span")).toMatch(/^[\d,]+ of 1,800 log lines held/);
    await goTo(page, `view=timeline&pod=shop/shop-3&range=${spanOfSeconds(100, 109)}&q=order`);
    await expect.poll(textOf(page, ".held code")).toContain("--grep");
    const script = `firstfault() { "$NODE" "$COMMAND" "$@" --format json; }; ${await textOf(page, ".held code")()}`;
    const env = { NODE: process.execPath, COMMAND };
    const printed = execFileSync("bash", ["--norc", "-c", script], { cwd: outcome.cwd, env, encoding: "utf8" });
    expect(printed.match(/handled order/g)).toHaveLength(10);
  });

  it("keeps the errors, and shows the kernel's under a level's filter", async () => {
    const page = await open(`${ALL_LOGS}&level=error&component=app`);
    await expect.poll(textOf(page, ".held")).toMatch(/^121 of 121 log lines held/);
    await goTo(page, `${ALL_LOGS}&level=error&component=kernel`);
    await expect.poll(() => rowsOf(page, ".text")).toEqual([expect.stringContaining("task abort")]);
  });

  it("selects a whole pod by its one lane", async () => {
    const page = await open(`${ALL_LOGS}&lanes=web-0&range=${spanOfSeconds(200.5, 201.5)}`);
    await page.getByRole("treeitem", { name: "shop/web-0" }).click();
    await expect.poll(async () => new Set(await rowsOf(page, ".who"))).toEqual(new Set(["app", "proxy"]));
  });

  it("ends a lease when its holder loses it, and lists the lease's lines when it is picked", async () => {
    const { bars } = lanes().find(({ label }: { label: string }) => label === "shop/operator-lock");
    expect(bars.map(({ label }: { label: string }) => label)).toEqual(["operator-0_1a2b", "Lost; no holder known"]);
    const page = await open(`${ALL_LOGS}&lanes=operator-lock`);
    await page.getByRole("treeitem", { name: "shop/operator-lock" }).click();
    await expect
      .poll(async () => (await rowsOf(page, ".text")).map((text) => /became|acquired|renew/.exec(text)?.[0]).sort())
      .toEqual(["acquired", "became", "renew"]);
  });

  it("draws the restarts that only the runtime's journal has", async () => {
    const { marks } = lanes().find(({ label }: { label: string }) => label === "tools/agent-node-a");
    expect(marks).toMatchObject([{ type: "start" }, { type: "start" }]);
    const page = await open(`#view=timeline&line=${marks[1].line}`);
    await expect.poll(textOf(page, ".drawer pre")).toContain("Attempt:2");
  });

  it("orders a journal's lines by their own finer times, and invents no fraction", async () => {
    const page = await open(`${ALL_LOGS}&q=tick:`);
    await expect
      .poll(async () => (await rowsOf(page, ".when")).map((text) => text.replace(/.* /, "")))
      .toEqual(["10:16:40.500", "10:16:40.750", "10:16:40"]);
  });

  it("shows all of an event of several lines, and finds what is quoted from a table", async () => {
    const page = await open(`${ALL_LOGS}&q=Readiness probe error`);
    await expect.poll(textOf(page, ".entry .text")).toMatch(/error ↵ body: the stock is not loaded/);
    await page.getByLabel("Search the logs").fill("CrashLoopBackOff");
    await expect.poll(textOf(page, ".entry .text")).toContain("teller-0");
  });

  it("opens a table's row among its neighbours", async () => {
    const page = await open();
    const link = page.locator(".quote", { hasText: "teller-0" }).first().locator("a");
    await goTo(page, (await link.getAttribute("href"))!);
    await expect.poll(textOf(page, ".document")).toMatch(/ledger-0[^]*teller-0[^]*vault-0/);
    expect(await page.locator(".document [data-line='4'] mark").innerText()).toContain("teller-0");
  });
});
