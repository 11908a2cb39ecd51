import { expect, it } from "vitest";
import { checkConclusion, conclusionFrom } from "../../src/conclusion.ts";
import type { Store } from "../../src/store/store.ts";
import { finding, result } from "./fixtures.ts";

it.each([
  [{ note: " " }, /note is empty/],
  [{ note: "x".repeat(901) }, /at most 900/],
  [{ rootCause: "etcd" }, /finding's id, such as F3/],
])("the conclusion %# is refused before the bundle is read", (options, message) => {
  expect(() => checkConclusion(options)).toThrow(message);
});

it("a root cause that is no finding is refused with those that are", () => {
  const diagnosed = result({ findings: [finding("F1")] });
  expect(() => conclusionFrom({ rootCause: "F9" }, diagnosed, {} as Store)).toThrow(
    /no finding F9[^]*F1 {2}Finding F1/,
  );
});
