// The kernel's tables of connections, open files and tasks, from `sysctl` or the files under /proc/sys.
import type { Config } from "../../../model/documents.ts";
import { findNumber, findText, outputsNamed, type Reading, requestOf, type Share, wordsOf } from "./outputs.ts";

/** `name` is the last part of the setting's name. `alsoPrintedBy` is another command that prints its bare value. */
function findSetting(configs: Config[], name: string, alsoPrintedBy?: RegExp): Reading<string> | undefined {
  const outputs = outputsNamed(configs, "sysctl", "proc.sys");
  const bare = outputs.filter((output) => {
    const request = requestOf(output);
    // Several files in one command give several values, which nothing labels.
    return (request.endsWith(name) || alsoPrintedBy?.test(request)) && !output.text.trim().includes("\n");
  });
  return findText(outputs, new RegExp(String.raw`[./]${name}(?: = |:)(\d[\d\s]*)$`)) ?? findText(bare, /^(\d[\d\s]*)$/);
}

function numberIn(setting: Reading<string> | undefined, column = 0): Reading | undefined {
  const word = setting && wordsOf(setting.value)[column];
  return setting && word ? { ...setting, value: Number(word) } : undefined;
}

function shareOf(count: Reading | undefined, limit: Reading | undefined): Share | undefined {
  if (!count) return undefined;
  const { value, ...quoted } = count;
  return { ...quoted, used: value, limit };
}

export function readConntrack(configs: Config[]): Share | undefined {
  const count = findSetting(configs, "nf_conntrack_count", /\bconntrack (?:-C|--count)$/);
  return shareOf(numberIn(count), numberIn(findSetting(configs, "nf_conntrack_max")));
}

/** file-nr holds the handles that are allocated, those that are free, and the limit. */
export function readOpenFiles(configs: Config[]): Share | undefined {
  const handles = findSetting(configs, "file-nr");
  return shareOf(numberIn(handles), numberIn(handles, 2));
}

/** Every thread takes a PID, so the lower of the two limits binds, as the kubelet reckons too. */
export function readPids(configs: Config[]): Share | undefined {
  const tasks = findNumber(outputsNamed(configs, "loadavg"), /^(?:\d+\.\d\d ){3}\d+\/(\d+) /);
  const limits = ["pid_max", "threads-max"].flatMap((name) => numberIn(findSetting(configs, name)) ?? []);
  return shareOf(tasks, limits.sort((left, right) => left.value - right.value)[0]);
}
