import { beforeAll, describe, expect, test } from "vitest";
import { COMMAND, firstfault, run, SAMPLES, writeTree } from "../support/command.ts";
import { expectNoSecret, keepStore, logPath, rowsOf, SECRETS, writeBundle } from "./small-bundle.ts";

let store: string;
beforeAll(async () => {
  store = await keepStore();
});

/** Lines as `cart:2`: the container, and the line in its log. */
const placesOf = async (...flags: string[]) =>
  (await rowsOf("logs", store, ...flags)).map(({ container, line }) => `${container}:${line}`).join(" ");

describe("logs", () => {
  test.each([
    [[], "cart:1 till:1 cart:2 till:2 till:3 till:4 cart:3 till:5 cart:4 till:6"],
    [["--since", "2024-03-12T10:04:00Z", "--until", "10:05"], "cart:3 till:5"],
    [["--since", "2024-03-12T15:36:00+05:30"], "cart:4 till:6"],
    [["--since", "4m30s"], "cart:4 till:6"],
    [["--node", "oak", "--level", "WARN"], "cart:2 cart:3 cart:4"],
    [["--component", "cart", "--component", "till", "--level", "error"], "till:5 till:6"],
    [["-n", "shop", "--pod", "till-*", "--tail", "2"], "till:5 till:6"],
    [["--grep", "ORDER 1[13]", "-i"], "cart:2 cart:4"],
    [["--node", "oak", "--component", "till"], ""],
  ])("%j", async (flags, expected) => expect(await placesOf(...flags)).toBe(expected));

  test("says what time the logs cover when a window is empty", async () => {
    expect(await firstfault(["logs", store, "--component", "cart", "--since", "10:08"])).toMatchObject({
      status: 0,
      stdout: "",
      stderr: "No line matches. These logs run from 2024-03-12T10:00:00.000Z to 2024-03-12T10:06:00.000Z.\n",
    });
  });

  test("prints a table", async () => {
    expect((await firstfault(["logs", store, "--level", "fatal"])).stdout.split("\n")).toEqual([
      "TIME                      LEVEL  NODE          COMPONENT  TEXT",
      "2024-03-12T10:09:00.000Z  fatal  elm.acme.com  till       F0312 10:09:00.000000       1 main.go:7] giving up",
      "",
    ]);
  });

  test("gives the same from a bundle as from its store", async () => {
    expect(await rowsOf("logs", writeBundle())).toEqual(await rowsOf("logs", store));
  });

  test.each(["table", "json", "csv"])("masks secrets and disarms control characters in %s", async (format) => {
    const { stdout } = await firstfault(["logs", store, "--format", format]);
    expectNoSecret(stdout);
    expect(stdout).toContain("password=[masked]");
    expect(stdout).not.toMatch(/[\u009b\u202e\u0007]/);
  });

  test("shows secrets when asked", async () => {
    const { stdout } = await firstfault(["logs", store, "--show-secrets"]);
    expect(stdout).toContain(SECRETS.password);
    expect(stdout).toContain(SECRETS.keyLine);
  });

  test("takes back the times that it prints when the year is unknown", async () => {
    const cwd = writeTree({ "a.log": "I0312 10:00:00.000000 1 a.go:1] one\nI0312 10:05:00.000000 1 a.go:1] two\n" });
    const rows = await rowsOf("logs", `${cwd}/a.log`, "--since", "????-03-12T10:05:00.000Z");
    expect(rows).toMatchObject([{ time: "????-03-12T10:05:00.000Z", line: 2 }]);
  });

  test("stops quietly when its reader leaves", async () => {
    const script = `set -o pipefail; "$0" "$1" logs "$2" | head -n 1`;
    const { status, stdout, stderr } = await run("bash", ["-c", script, process.execPath, COMMAND, SAMPLES.mustGather]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(stdout).toMatch(/^TIME .*\n$/);
  });

  test.each([
    [["--component", "tilt"], 1, 'no log of the component "tilt"; there are logs of cart, till'],
    [["--grep", "(?=a"], 1, "--grep is not a regular expression"],
    [["--since", "10:05", "--until", "10:00"], 1, "--since is later than --until"],
    [["--since", "yesterday"], 2, "Give a time"],
    [["--at", "current.log:1"], 1, "2 paths end with current.log"],
    [["--at", "nothing.log:1"], 1, "No file's path"],
    [["--at", "cart/logs/current.log:99"], 1, "it has 4 lines"],
    [["--at", "core/pods.yaml:15"], 1, "get INPUT pod till-1 -n shop -o yaml"],
    [["--at", "a:1", "--level", "error"], 2, "cannot be used with"],
  ])("refuses %j", async (flags, status, message) => {
    const outcome = await firstfault(["logs", store, ...flags]);
    expect(outcome).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
  });
});

describe("logs --at", () => {
  test("marks the line among its neighbours in the same file", async () => {
    const { stdout } = await firstfault(["logs", store, "--at", `${logPath("cart-1", "cart")}:3`, "-C", "1"]);
    expect(stdout.match(/^.\d/gm)).toEqual([" 2", ">3", " 4"]);
  });

  test("masks one line of a key without seeing its fences", async () => {
    const rows = await rowsOf("logs", store, "--at", "till/logs/current.log:3", "-C", "0");
    expect(rows).toMatchObject([{ text: "[masked private key]" }]);
  });

  test("shows configuration too", async () => {
    expect(await rowsOf("logs", store, "--at", "proc_cmdline:1")).toMatchObject([
      { text: "BOOT_IMAGE=/vmlinuz quiet" },
    ]);
  });
});

describe("patterns", () => {
  test("counts lines that differ only in values as one, and leads to them", async () => {
    const [top, ...others] = await rowsOf("patterns", store, "--top", "1");
    expect(others).toEqual([]);
    expect(top).toMatchObject({
      count: 3,
      level: "warning",
      first_time: "2024-03-12T10:02:00.000Z",
      last_time: "2024-03-12T10:06:00.000Z",
      nodes: ["oak.acme.com"],
      components: ["cart"],
      template: expect.stringContaining("order <*> is slow"),
    });
    expect(await placesOf("--pattern", String(top?.pattern))).toBe("cart:2 cart:3 cart:4");
  });

  test("counts only what passes the filters", async () => {
    expect(await rowsOf("patterns", store, "--component", "cart", "--since", "10:03")).toMatchObject([{ count: 2 }]);
  });

  test("masks a password that the template keeps", async () => {
    const cwd = writeTree({ "a.log": "2024-03-12T10:00:00Z login with password=onlyletters failed\n" });
    expect(await rowsOf("patterns", `${cwd}/a.log`)).toMatchObject([
      { template: expect.stringContaining("password=[masked]") },
    ]);
  });
});
