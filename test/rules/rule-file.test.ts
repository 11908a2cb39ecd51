import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRuleFile } from "../../src/rules/rule-file.ts";
import { UserError } from "../../src/model/user-error.ts";

const VALID = `title: The pump on {node} is jammed
role: cause
area: workload
per: node
when:
  any:
    - log:
        contains: pump jammed
        matches: 'for (?P<seconds>\\d+)s'
    - config:
        name: df
        matches: '(?P<used>\\d+)%'
        above: { used: 97 }
lasting: 30s
asserts: disk.slow
explanation: It is stuck.
samples:
  fires:
    - log: pump jammed for 3s
  quiet:
    - log: pump runs
`;

function parse(yaml: string) {
  return parseRuleFile("ours/pump", "pump.yaml", yaml).rule;
}

test("a valid rule gets its defaults, and its durations in milliseconds", () => {
  expect(parse(VALID)).toMatchObject({ id: "ours/pump", per: ["node"], atLeast: 1, lastingMs: 30_000, harmful: false });
});

test("a rule saved with Windows line ends is the same rule", () => {
  expect(parse(VALID.replaceAll("\n", "\r\n"))).toEqual(parse(VALID));
});

test.each([
  ["role: cause", "role: culprit", "pump.yaml:2: role must be cause, symptom, change, harmless, hint or risk."],
  ["area: workload", "area: pumps", "pump.yaml:3: area must be one of disk, "],
  ["contains:", "contain:", "pump.yaml:8: when.any[0].log.contain is not a known key here."],
  ["for (?P<seconds>", "(?=for)(", "pump.yaml:9: when.any[0].log.matches is not an RE2 expression"],
  ["for (?P<seconds>", "[ab]{999}(", "pump.yaml:9: when.any[0].log.matches is too large (1006 steps, at most 1000)"],
  ["for (?P<seconds>", "\\pL{200}(", "pump.yaml:9: when.any[0].log.matches is too large (207 steps, at most 100)"],
  ["name: df", "name: du", "pump.yaml:11: when.any[1].config.name must be one of hostname, "],
  ["{ used: 97 }", "{ free: 97 }", "pump.yaml:5: when tests free, which its config matcher does not capture."],
  ["30s", "half a minute", "pump.yaml:14: lasting must be a duration such as 30s, 5m, 2h or 1d."],
  ["{node}", "{host}", "pump.yaml:1: title uses {host}, which no matcher captures."],
  ["per: node", "per: host", "pump.yaml:4: per uses host, which no matcher captures."],
  ["explanation: It is stuck.\n", "", "pump.yaml:1: explanation is missing."],
  ["  quiet:\n    - log: pump runs\n", "", "pump.yaml:17: samples.quiet is missing."],
  ["It is stuck.", "It is: stuck", "pump.yaml:16: not valid YAML"],
  ["The pump on {node} is jammed", "{node}", "pump.yaml:1: title must be text (put quotes around it"],
])("%j written as %j is refused with its line and reason", (right, wrong, message) => {
  expect(() => parse(VALID.replace(right, wrong))).toThrow(message);
});

test("a damaged rule is either still valid or refused with a line", () => {
  const damage = fc.tuple(
    fc.nat(VALID.length),
    fc.nat(40),
    fc.constantFrom("", ":", "- ", "\n", "[", "{", "&a", "*a", "\t"),
  );
  fc.assert(
    fc.property(damage, ([at, length, inserted]) => {
      let outcome: unknown;
      try {
        outcome = parse(VALID.slice(0, at) + inserted + VALID.slice(at + length)).id;
      } catch (error) {
        outcome = error instanceof UserError ? error.message : error;
      }
      expect(outcome).toMatch(/^ours\/pump$|^pump\.yaml:\d+: /);
    }),
    { seed: 7, numRuns: 500 },
  );
});
