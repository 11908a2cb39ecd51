import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { differencesOf } from "../../src/kube/differences.ts";
import type { Json } from "../../src/model/documents.ts";

const lines = (before: Json, after: Json) =>
  differencesOf(before, after).map((each) => `${each.field}: ${each.before ?? "-"} > ${each.after ?? "-"}`);

describe("differencesOf", () => {
  it("matches the items of a list by their key, in any order", () => {
    const [cart, proxy] = [
      { name: "cart", image: "cart:1" },
      { name: "proxy", image: "proxy:1" },
    ];
    expect(lines({ containers: [cart, proxy] }, { containers: [proxy, { ...cart, image: "cart:2" }] })).toEqual([
      "containers[cart].image: cart:1 > cart:2",
    ]);
  });

  it("compares arguments as words, and a flag together with its value", () => {
    const before = { args: ["server", "--port", "80", "--level=info", "--old"] };
    const after = { args: ["serve", "--port", "81", "--new=1", "--level=info"] };
    expect(lines(before, after)).toEqual([
      "args: server > serve",
      "args: --port 80 > --port 81",
      "args: --old > -",
      "args: - > --new=1",
    ]);
    expect(lines({ args: ["a", "b"] }, { args: ["b", "a"] })).toEqual(["args: a b > b a"]);
  });

  it("gives only the lines of a file that differ", () => {
    expect(lines({ data: { conf: "a\n  port 80\nz" } }, { data: { conf: "a\n  port 81\nz" } })).toEqual([
      "data.conf: port 80 > port 81",
    ]);
  });

  it("gives what is new as one value, and a new variable or annotation by its name", () => {
    const after = { env: [{ name: "MODE", value: "x" }], probe: { port: 80 }, metadata: { annotations: { a: "b" } } };
    expect(lines({}, after)).toEqual(["env[MODE]: - > x", "probe: - > {port: 80}", "metadata.annotations.a: - > b"]);
  });

  it("looks inside the one item that differs in a list without keys", () => {
    const rule = (app: string) => ({ from: [{ podSelector: { app } }] });
    expect(lines({ ingress: [rule("a"), rule("b")] }, { ingress: [rule("a"), rule("c")] })).toEqual([
      "ingress[1].from[0].podSelector.app: b > c",
    ]);
  });

  it("leaves out what Kubernetes writes, what is empty, and another spelling of an amount", () => {
    const before = { metadata: { uid: "1", labels: { "pod-template-hash": "a" } }, status: { ready: 1 }, ports: [] };
    const after = { metadata: { uid: "2", creationTimestamp: null }, securityContext: {}, status: { ready: 0 } };
    expect(lines({ ...before, limits: { cpu: "1" } }, { ...after, limits: { cpu: "1000m" } })).toEqual([]);
  });

  it("finds nothing between any value and its copy, and as much in one direction as in the other", () => {
    const values = fc.jsonValue({ maxDepth: 3 }) as fc.Arbitrary<Json>;
    const property = fc.property(values, values, (left, right) => {
      expect(differencesOf(left, structuredClone(left))).toEqual([]);
      expect(differencesOf(left, right)).toHaveLength(differencesOf(right, left).length);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
