import type { Identity } from "../../../model/identity.ts";
import { usedKind } from "../../../kube/kinds.ts";
import type { Expectation } from "./expectation.ts";
import { flagValue, operandsOf } from "./shell.ts";

const TAKES_VALUE =
  /^(?:-[nclosLfu]|--(?:namespace|container|selector|output|context|cluster|kubeconfig|server|tail|since|since-time|field-selector|sort-by|as|for|unit|role|path))$/;
const FOLLOWS = /^-(?:f|pf|fp)$/;

/** Placeholders such as `<pod>` and `$POD` name nothing. */
function literal(word: string | undefined): string | undefined {
  return word !== undefined && /^[a-z0-9][a-z0-9.:-]*$/i.test(word) ? word : undefined;
}

/** A label's value is nearly always the workload's name. */
function selectedBy(words: string[]): string | undefined {
  const value = literal(flagValue(words, "-l", "--selector")?.split(",", 1)[0]?.split("=").at(-1));
  return value === "kube-dns" ? "coredns" : value;
}

function logIdentity(words: string[], namespace: string | undefined): Identity {
  const [, target = "", second] = operandsOf(
    words.filter((word) => !FOLLOWS.test(word)),
    TAKES_VALUE,
  );
  const [kind, name] = target.includes("/") ? target.split("/") : ["pod", target];

  const container = literal(flagValue(words, "-c", "--container") ?? second);
  const previous = words.some((word) => /^(?:-p|-pf|-fp|--previous(?:=true)?)$/.test(word)) || undefined;
  if (usedKind(kind) === "Pod" && literal(name)) return { namespace, pod: name, container, previous };
  // The pod's name is not shown, and the workload's is what its pods are known by.
  const workload = literal(name) ?? selectedBy(words);
  return { namespace, component: workload, container, previous };
}

/** What `kubectl` or `oc` prints for these arguments. */
export function expectFromKubectl(words: string[]): Expectation {
  const namespace = literal(flagValue(words, "-n", "--namespace"));
  const [verb, first = "", second, third] = operandsOf(words, TAKES_VALUE);
  if (verb === "logs" || verb === "log") return { is: "log", identity: logIdentity(words, namespace) };
  if (verb === "adm" && first === "node-logs") {
    return { is: "log", identity: { node: literal(second), unit: flagValue(words, "-u", "--unit") } };
  }
  if (verb === "version") return { is: "config", name: "cluster-version" };
  if (verb === "events") return { is: "objects", kind: "Event", namespace };
  if (verb === "get" || verb === "describe") {
    const [resource, name = third === undefined ? second : undefined] = first.split("/");
    const kind = usedKind(resource);
    const node = /spec\.nodeName==?([\w.-]+)/.exec(flagValue(words, "--field-selector") ?? "")?.[1];
    const selected = verb === "describe" && kind === "Pod" ? selectedBy(words) : undefined;
    return { is: "objects", kind, resource: literal(resource), namespace, name: literal(name) ?? selected, node };
  }
  const showsOthersOutput =
    /^(?:exec|rsh|debug|run|top|auth|config)$/.test(verb ?? "") || (verb === "adm" && first === "top");
  return showsOthersOutput ? { is: "config", name: "other" } : { is: "log", identity: { component: "kubectl" } };
}
