import fc from "fast-check";
import { expect, test } from "vitest";
import { JOURNAL, KLOG, read } from "./read.ts";

const RUNS = { seed: 20240312, numRuns: 200 };

const OUTPUTS = [
  ["$ kubectl -n shop logs web-0", KLOG, "panic: no settings", "\t/src/main.go:12 +0x1d"],
  ["root@cp-1:~# journalctl -u kubelet", JOURNAL, JOURNAL],
  ["root@cp-1:~# df -h", "Filesystem  Size  Used Avail Use% Mounted on", "/dev/sda1    20G   20G     0 100% /"],
  ["$ kubectl get pods", "NAME    READY   STATUS   RESTARTS   AGE", "web-0   0/1     Error    3          5m"],
  ["$ kubectl get nodes", "Unable to connect to the server: EOF"],
  [
    "$ kubectl describe pod db-0",
    "Name:  db-0",
    "Namespace:  shop",
    "Status:  Pending",
    "Events:",
    "  Warning  FailedMount  2m  kubelet  no volume",
  ],
  ["$ kubectl get node w-1 -o yaml", "kind: Node", "metadata:", "  name: w-1"],
];
const REMARKS = [
  "I think that the disk is full.",
  "Any ideas?",
  "We upgraded on Friday and it has been like this since.",
  "### What happened",
];

const outputs = fc.array(fc.constantFrom(...OUTPUTS), { minLength: 1, maxLength: 6 });
const WRAPPINGS: ((lines: string[]) => string[])[] = [
  (lines) => ["```console", ...lines, "```"],
  (lines) => ["{code:java}", ...lines, "{code}"],
  (lines) => ["<pre>", ...lines, "</pre>"],
  (lines) => lines.map((line) => `> ${line}`),
  (lines) => lines.map((line) => `    ${line}`),
  (lines) => ["```", ...lines, "```"].map((line) => `> > ${line}`),
  (lines) => lines.map((line) => `${line}\r`),
  (lines) => lines.map((line) => `${line}  `),
];

/** What was read, without where it stood or how it was spaced. */
function substanceOf(lines: string[]) {
  const { logs, configs, objects, events, problems } = read(lines);
  return {
    logs: logs.map(({ identity, lines: own }) => [identity, own.map(({ text }) => text.trim())]),
    configs: configs.map(({ name, node, text }) => [name, node, text.split(/\s+/).filter(Boolean)]),
    objects: objects.map(({ body }) => body),
    events: events.map(({ name, message }) => [name, message]),
    problems,
  };
}

test("markup and remarks around a terminal's output change nothing", () => {
  const dressing = fc.infiniteStream(fc.tuple(fc.constantFrom(...REMARKS), fc.constantFrom(...WRAPPINGS)));
  fc.assert(
    fc.property(outputs, dressing, (parts, dresses) => {
      const dressed = parts.flatMap((lines) => {
        const [remark, wrap] = dresses.next().value;
        return [remark, "", ...wrap(lines), ""];
      });
      expect(substanceOf(dressed)).toEqual(substanceOf(parts.flat()));
    }),
    RUNS,
  );
});

test("however lines are cut and mixed, what is read stands at the line that is given", () => {
  const known = fc.constantFrom(...OUTPUTS.flat(), ...REMARKS, "", "```", "...", "{", "---");
  const cut = fc.tuple(known, fc.nat(40), known).map(([first, at, second]) => first.slice(0, at) + second.slice(at));
  fc.assert(
    fc.property(fc.array(fc.oneof(known, known, cut, fc.string()), { maxLength: 40, size: "max" }), (lines) => {
      const { logs, configs, objects, events } = read(lines);
      const quoted = [...logs.flatMap((log) => log.lines), ...configs, ...objects, ...events];
      for (const { line, text = "" } of quoted) {
        for (const [offset, part] of text.split("\n").entries())
          expect(lines[line - 1 + offset]).toContain(part.trim());
      }
    }),
    { ...RUNS, numRuns: 300 },
  );
});

test("a list that is cut anywhere gives every item that came whole before the cut", () => {
  const names = ["a", "b", "c"];
  const yaml = `items:\n${names.map((name) => `- kind: Pod\n  metadata:\n    name: ${name}\n  note: "end"\n`).join("")}`;
  const json = JSON.stringify({ items: names.map((name) => ({ kind: "Pod", metadata: { name }, note: "end" })) });
  fc.assert(
    fc.property(fc.constantFrom(yaml, json), fc.nat(json.length), (text, length) => {
      const start = text.slice(0, length);
      const whole = names.slice(0, start.match(/"end"[\n}]/g)?.length ?? 0);
      expect(read(start, { is: "objects" }).objects.map(({ name }) => name)).toEqual(expect.arrayContaining(whole));
    }),
    RUNS,
  );
});
