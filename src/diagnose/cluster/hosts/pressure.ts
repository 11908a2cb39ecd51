// /proc/pressure: the share of time in which tasks waited for a resource.
import type { Config } from "../../../model/documents.ts";
import { linesOf, outputsNamed, type Quoted, requestOf } from "./outputs.ts";

const RESOURCES = ["cpu", "io", "memory"] as const;
type Resource = (typeof RESOURCES)[number];

/** In percent, over the last 10, 60 and 300 seconds. */
export interface Pressure extends Quoted {
  resource: Resource;
  /** Whether some tasks waited, or all that had work. */
  scope: "some" | "full";
  avg10: number;
  avg60: number;
  avg300: number;
}

const STALL = /\b(some|full) avg10=(\d+\.\d+) avg60=(\d+\.\d+) avg300=(\d+\.\d+)/;
const FILE = /pressure\/(cpu|io|memory)\b/g;

function filesIn(text: string): Resource[] {
  return [...text.matchAll(FILE)].map(([, resource]) => resource as Resource);
}

/** `grep` and `tail` name each file. `cat` prints them in the order asked, and each begins with `some`. */
function stallsIn(output: Config): Pressure[] {
  const request = requestOf(output);
  const asked = request.includes("pressure/*") ? [...RESOURCES] : filesIn(request);
  const stalls: Pressure[] = [];
  let named: Resource | undefined;
  let file = -1;
  for (const line of linesOf(output)) {
    named = filesIn(line.text)[0] ?? named;
    const [, scope, ...averages] = STALL.exec(line.text) ?? [];
    if (scope === "some") file++;
    const resource = named ?? asked[Math.max(file, 0)];
    if (!resource || (scope !== "some" && scope !== "full")) continue;
    const [avg10, avg60, avg300] = averages.map(Number);
    stalls.push({ ...line, resource, scope, avg10: avg10!, avg60: avg60!, avg300: avg300! });
  }
  return stalls;
}

export function readPressure(configs: Config[]): Pressure[] {
  const stalls = outputsNamed(configs, "pressure").flatMap(stallsIn);
  return [...new Map(stalls.map((stall) => [`${stall.resource} ${stall.scope}`, stall])).values()];
}
