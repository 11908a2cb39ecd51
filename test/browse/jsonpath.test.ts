import fc from "fast-check";
import { expect, test } from "vitest";
import { meetsAll } from "../../src/kube/requirements.ts";
import { UserError } from "../../src/model/user-error.ts";
import { parseTemplate } from "../../src/query/browse/jsonpath.ts";
import { parseSelector } from "../../src/query/browse/label-selector.ts";

const POD = {
  apiVersion: "v1",
  kind: "Pod",
  metadata: { labels: { "app.kubernetes.io/name": "web" }, name: "web-0" },
  spec: {
    containers: [
      { args: ["a", "b", "c"], name: "app", ports: [{ containerPort: 80 }, { containerPort: 8443 }], stdin: true },
      { name: "proxy" },
    ],
  },
  status: { conditions: [{ status: "False", type: "Ready" }] },
};

// Each answer is what kubectl printed for this pod.
test.each([
  ["{.metadata.name}", "web-0"],
  ["name: {$.metadata.name}!", "name: web-0!"],
  ["{.spec.containers[*].name}", "app proxy"],
  ["{.spec.containers[-1].name}", "proxy"],
  ["{.spec.containers[0].args[1:]}", "b c"],
  ["{.spec.containers[0].args[::2]}", "a c"],
  ["{.spec.containers[0].args[0,2]}", "a c"],
  ["{.spec.containers[0].args}", '["a","b","c"]'],
  ["{.status.conditions[0]}", '{"status":"False","type":"Ready"}'],
  ["{.status.conditions[0]['type', 'status']}", "Ready False"],
  ["{.metadata.labels.app\\.kubernetes\\.io/name}", "web"],
  ["{.metadata.labels['app\\.kubernetes\\.io/name']}", "web"],
  ["{.metadata.labels.*}", "web"],
  ["{..containerPort}", "80 8443"],
  ['{.status.conditions[?(@.type=="Ready")].status}', "False"],
  ["{.spec.containers[?(@.name != 'app')].name}", "proxy"],
  ["{.spec.containers[?(@.ports)].name}", "app"],
  ["{.spec.containers[?(@.stdin==true)].name}", "app"],
  ["{.spec.containers[*].ports[?(@.containerPort>443)].containerPort}", "8443"],
  ["{.spec.nodeName}", ""],
  ['{range .spec.containers[*]}{.name}{"\\t"}{range .args[*]}<{@}>{end}{"\\n"}{end}', "app\t<a><b><c>\nproxy\t\n"],
  ['{"}"}{.kind}', "}Pod"],
])("%s", (template, printed) => {
  expect(parseTemplate(template)(POD)).toBe(printed);
});

test.each(["{.a", "{end}", "{.a[x]}", "{.a[?(@.b=1)]}", "{.a[?(process.exit)]}", "{.a[}"])("refuses %s", (template) => {
  expect(() => parseTemplate(template)).toThrow(UserError);
});

test("finds nothing that an object only inherits", () => {
  expect(parseTemplate("{.constructor}{.spec.containers.length}")(POD)).toBe("");
});

test("any template gives text or is refused in words", () => {
  const pieces = [..."{}[]().*,:'\"\\@$ 0", "..", "[?(", "==", "range ", "end", "spec", "containers"];
  const templates = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 14 }), { seed: 15, numRuns: 2000 });
  const crashes = templates.filter((parts) => {
    try {
      return typeof parseTemplate(`{${parts.join("")}}`)(POD) !== "string";
    } catch (error) {
      return !(error instanceof UserError);
    }
  });
  expect(crashes).toEqual([]);
});

test.each([
  ["app=web", true],
  ["app == web, tier!=cache", true],
  ["app in (db, web),role", true],
  ["role=", true],
  ["app notin (web)", false],
  ["!app", false],
  ["app=web,tier", false],
])("the selector %s gives %s", (selector, matches) => {
  expect(meetsAll({ app: "web", role: "" }, parseSelector(selector))).toBe(matches);
});

test.each(["", "app=web,", "app web", "app in web", "!app=web"])("refuses the selector '%s'", (selector) => {
  expect(() => parseSelector(selector)).toThrow(UserError);
});
