import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/model/package-path.ts";
import { COMMAND, firstfault, run, scratchFolder } from "../support/command.ts";

const read = (path: string) => readFileSync(packagePath(path), "utf8");
const squeezed = (text: string) => text.replace(/ +/g, " ").replace(/^ | $/gm, "").trim();

/** The commands in a page's console blocks, each with the output that the page shows. */
function sessionsIn(page: string) {
  const blocks = [...page.matchAll(/^```console\n(.*?)^```/gms)].map(([, block = ""]) => block);
  return blocks
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((session) => {
      const [command = ""] = /^.*(?:\n> .*)*/.exec(session) ?? [];
      return { command: command.replaceAll("\n> ", "\n"), shown: session.slice(command.length) };
    });
}

/** `...` stands for the rest of its line, or for any lines when it has a line to itself. */
function toExpression(shown: string) {
  const escaped = squeezed(shown).replace(/[\\^$*+?()[\]{}|.]/g, "\\$&");
  const source = escaped.replace(/\n?^(?:\\\.){3}$\n?/gm, "[^]*").replace(/ ?(?:\\\.){3} ?/g, ".*");
  return new RegExp(`^${source}$`);
}

test.each(["docs/walk-through.md", "docs/many-bundles.md"])("the commands in %s print what it shows", async (page) => {
  const cwd = scratchFolder();
  symlinkSync(packagePath("samples"), join(cwd, "samples"));
  const sessions = sessionsIn(read(page));
  expect(sessions).not.toEqual([]);
  for (const { command, shown } of sessions) {
    const script = `firstfault() { "$NODE" "$COMMAND" "$@"; }; ${command}`;
    const { status, stdout, stderr } = await run("bash", ["-c", script], {
      cwd,
      env: { NODE: process.execPath, COMMAND },
    });
    expect(status, stderr).toBe(0);
    expect(squeezed(stdout), command).toMatch(toExpression(shown));
  }
});

test.each(["analyze", "logs", "patterns", "get", "sql"])("every flag of %s is documented", async (command) => {
  const { stdout } = await firstfault([command, "--help"]);
  const flags = [...stdout.matchAll(/^ {2}(?:(-\w), )?(--[\w-]+)/gm)];
  expect(flags.length).toBeGreaterThan(10);
  const page = read("docs/commands.md");
  expect(flags.filter(([, short, long = ""]) => !page.includes(long) && !page.includes(`\`${short}`))).toEqual([]);
});

test("every page is listed in the README, and every link between pages leads somewhere", () => {
  const pages = readdirSync(packagePath("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : []));
  expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
  const broken = ["README.md", ...pages].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([\w./-]+)[#)]/g)]
      .map(([, target = ""]) => join(dirname(page), target))
      .filter((target) => !existsSync(packagePath(target))),
  );
  expect(broken).toEqual([]);
});
