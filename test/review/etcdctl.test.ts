import fc from "fast-check";
import { expect, test } from "vitest";
import { certificateFilesIn } from "../../src/diagnose/review/readings/certificate-files.ts";
import { alarmsIn, membersIn, statusesIn, unhealthyIn } from "../../src/diagnose/review/readings/etcdctl.ts";
import type { Config } from "../../src/model/documents.ts";

const config = (text: string): Config => ({ name: "etcd.alarms", path: "file", text });

test("each form of endpoint status gives the same size", () => {
  const forms = [
    (megabytes: number) => JSON.stringify([{ Endpoint: "cp-1:2379", Status: { dbSize: megabytes * 1e6 } }]),
    (megabytes: number) => JSON.stringify([{ Endpoint: "cp-1:2379", Status: { dbSize: megabytes * 1e6 } }], null, 2),
    (megabytes: number) => `cp-1:2379, 8e9e05c52164694d, 3.5.9, ${megabytes} MB, true, false, 4, 91, 91, \r`,
    (megabytes: number) => `| ENDPOINT | ID | VERSION | DB SIZE |\n | cp-1:2379 | 8e9e | 3.5.9 |  ${megabytes} MB |`,
  ];
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), fc.constantFrom(...forms), (megabytes, form) => {
      expect(statusesIn(config(form(megabytes)))).toMatchObject([{ endpoint: "cp-1:2379", size: megabytes * 1e6 }]);
    }),
    { seed: 1 },
  );
});

test("etcd 3.6 also gives what is in use, and the quota", () => {
  const row = "| cp-1:2379 | 8e9e | 3.6.4 | 3.6.0 | 900 MB | 300 MB | 67% | 8.6 GB | true | false |";
  expect(statusesIn(config(row))).toMatchObject([{ size: 9e8, inUse: 3e8, quota: 8.6e9 }]);
});

test("text of any other shape gives no member, size or certificate, and no alarm but none", () => {
  fc.assert(
    fc.property(fc.oneof(fc.json({ maxDepth: 3 }), fc.string()), (text) => {
      const given = config(text);
      expect([statusesIn, membersIn, unhealthyIn, certificateFilesIn].flatMap<object>((read) => read(given))).toEqual(
        [],
      );
      expect(alarmsIn(given).filter(({ alarm }) => alarm !== "none")).toEqual([]);
    }),
    { seed: 1 },
  );
});
