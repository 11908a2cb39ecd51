// /proc/loadavg, `uptime`, and the head of `top`.
import type { Config } from "../../../model/documents.ts";
import { decimal, findText, outputsNamed, type Quoted } from "./outputs.ts";

/** The tasks that ran, or waited for a CPU or for storage, on average over so many minutes. */
export interface Load extends Quoted {
  one: number;
  five: number;
  fifteen: number;
}

export function readLoad(configs: Config[]): Load | undefined {
  const found =
    findText(outputsNamed(configs, "uptime", "processes"), /load average: ((?:\d+[.,]\d\d,? ?){3})/i) ??
    findText(outputsNamed(configs, "loadavg"), /^((?:\d+\.\d\d ){3})\d+\/\d+ /);
  if (!found) return undefined;
  const { value, ...quoted } = found;
  const [one, five, fifteen] = value.match(/\d+[.,]\d\d/g)!.map(decimal);
  return { ...quoted, one: one!, five: five!, fifteen: fifteen! };
}
