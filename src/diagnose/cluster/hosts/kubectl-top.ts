// `kubectl top` and `oc adm top`, of nodes and of pods.
import { parseQuantity } from "../../../kube/quantities.ts";
import type { Config } from "../../../model/documents.ts";
import { linesOf, namespaceAsked, outputsNamed, type Quoted, requestOf, wordsOf } from "./outputs.ts";

export interface Usage extends Quoted {
  kind: "Node" | "Pod";
  namespace?: string;
  name: string;
  /** With `--containers`. */
  container?: string;
  cores: number;
  /** The working set. */
  bytes: number;
  /** Of what a node can allocate, so either may pass 100. */
  cpuPercent?: number;
  memoryPercent?: number;
}

function usageOf(line: Quoted, columns: string[], namespace: string | undefined): Usage | undefined {
  const words = wordsOf(line.text);
  const cell = (heading: RegExp): string | undefined => words[columns.findIndex((column) => heading.test(column))];
  // A node without metrics has `<unknown>` in every cell.
  const [cores, bytes] = [/^CPU\(cores\)$/, /^MEMORY\(bytes\)$/].map((heading) => parseQuantity(cell(heading) ?? ""));
  if (words.length !== columns.length || Number.isNaN(cores! + bytes!)) return undefined;
  const used = { ...line, name: cell(/^NAME$/)!, cores: cores!, bytes: bytes! };
  const [cpuPercent, memoryPercent] = [cell(/^CPU\(?%/), cell(/^MEMORY\(?%/)];
  if (cpuPercent && memoryPercent) {
    return {
      ...used,
      kind: "Node",
      cpuPercent: parseQuantity(cpuPercent),
      memoryPercent: parseQuantity(memoryPercent),
    };
  }
  const pod = cell(/^POD$/);
  const names = pod === undefined ? {} : { name: pod, container: used.name };
  return { ...used, ...names, kind: "Pod", namespace: cell(/^NAMESPACE$/) ?? namespace };
}

export function readUsage(configs: Config[]): Usage[] {
  const usage = new Map<string, Usage>();
  for (const output of outputsNamed(configs).filter(({ text }) => text.includes("CPU(cores)"))) {
    let columns: string[] = [];
    for (const line of linesOf(output)) {
      if (/\bNAME\s+CPU\(cores\)/.test(line.text)) columns = wordsOf(line.text);
      const row = usageOf(line, columns, namespaceAsked(requestOf(output)));
      if (row) usage.set([row.kind, row.namespace, row.name, row.container].join("/"), row);
    }
  }
  return [...usage.values()];
}
