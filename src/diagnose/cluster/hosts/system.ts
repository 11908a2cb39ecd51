// What a host is: os-release, uname, lscpu and uptime, or else what its Node object states.
import { textAt } from "../../../kube/fields.ts";
import { parseQuantity } from "../../../kube/quantities.ts";
import type { ApiObject, Config } from "../../../model/documents.ts";
import { MINUTE } from "../../../model/durations.ts";
import { minutesUp } from "../../../parse/time/uptime.ts";
import { findNumber, findText, linesOf, outputsNamed, type Reading } from "./outputs.ts";

/** As evidence from an object is quoted: the field and its value, at the object's place. */
export function stated(node: ApiObject | undefined, ...field: string[]): Reading<string> | undefined {
  const value = textAt(node?.body, ...field);
  return node && value ? { path: node.path, line: node.line, text: `${field.join(".")}: ${value}`, value } : undefined;
}

export function capacityOf(node: ApiObject | undefined, resource: "cpu" | "memory"): Reading | undefined {
  const capacity = stated(node, "status", "capacity", resource);
  const value = parseQuantity(capacity?.value ?? "");
  return capacity && value > 0 ? { ...capacity, value } : undefined;
}

export function readSystem(configs: Config[], node: ApiObject | undefined): Reading<string> | undefined {
  const outputs = configs.filter(({ name }) => name === "os-release");
  const named = findText(outputs, /^\s*(?:PRETTY_NAME=["']?|Operating System: |Description:\s+)([^"']+)/);
  return named ?? stated(node, "status", "nodeInfo", "osImage");
}

export function readKernel(configs: Config[], node: ApiObject | undefined): Reading<string> | undefined {
  const outputs = configs.filter(({ name }) => name === "uname" || name === "os-release");
  const release = findText(outputs, /^(?:Linux \S+ |\s*Kernel: Linux )?(\d+\.\d+\.\d\S*)/);
  return release ?? stated(node, "status", "nodeInfo", "kernelVersion");
}

/** /proc/stat has a line for each CPU that is online. */
function cpusInProcStat(configs: Config[]): Reading | undefined {
  const stat = configs.findLast(({ name }) => name === "proc.stat");
  const cpus = stat ? linesOf(stat).filter(({ text }) => /^cpu\d+ /.test(text)) : [];
  return cpus.length > 0 ? { ...cpus.at(-1)!, value: cpus.length } : undefined;
}

export function readCpus(configs: Config[], node: ApiObject | undefined): Reading | undefined {
  const nproc = configs.filter(({ command }) => /\bnproc(?: --all)?$/.test(command ?? ""));
  return (
    findNumber(outputsNamed(configs, "lscpu"), /^CPU\(s\):\s+(\d+)\s*$/) ??
    findNumber(nproc, /^(\d+)\s*$/) ??
    cpusInProcStat(configs) ??
    capacityOf(node, "cpu")
  );
}

/** In milliseconds, right to the minute. */
export function readTimeUp(configs: Config[]): Reading | undefined {
  const shown = findText(outputsNamed(configs, "uptime", "processes"), /\d:\d\d +(up .*) load average/);
  const minutes = shown && minutesUp(shown.value);
  return shown && minutes !== undefined ? { ...shown, value: minutes * MINUTE } : undefined;
}
