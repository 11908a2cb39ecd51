// /proc/meminfo, `free`, and the head of `top`.
import type { ApiObject, Config } from "../../../model/documents.ts";
import {
  bytesOf,
  findNumber,
  findText,
  KIBIBYTE,
  linesOf,
  outputsNamed,
  type Reading,
  requestOf,
  wordsOf,
} from "./outputs.ts";
import { capacityOf } from "./system.ts";

/** In bytes. */
export interface Memory {
  total?: Reading;
  /** What programs can still get without swapping, which counts the cache that can be dropped. */
  available?: Reading;
  swapTotal?: Reading;
  swapFree?: Reading;
}

/** The flags of `free` that choose bytes, kilobytes and so on, as typed and as they stand in a file's name. */
const FREE_UNITS = [
  /free(?:.*[ _]-[ltw]*b[ltw]*|.* --bytes)\b/,
  /free(?:.*[ _]-[ltw]*k[ltw]*|.* --ki[lb][oi])\b/,
  /free(?:(?:.*[ _]-[ltw]*|[_-]?)m[ltw]*|.* --me[gb][ai])\b|memory_usage$/,
  /free(?:(?:.*[ _]-[ltw]*|[_-]?)g[ltw]*|.* --gi[gb][ai])\b/,
];
/** `free -g` rounds down, and would show a small host with most of a gibibyte to spare as having none. */
const FEWEST_UNITS = 50;
/** No node has less than 256 MiB, so a smaller total without a command was not printed in KiB. */
const LEAST_KIBIBYTES = 256 * KIBIBYTE;
const LEAST_MEBIBYTES = 400;

function fromMeminfo(configs: Config[]): Memory {
  const outputs = outputsNamed(configs, "meminfo");
  const field = (name: string): Reading | undefined =>
    findNumber(outputs, new RegExp(`^${name}: +(\\d+) kB`), KIBIBYTE);
  return {
    total: field("MemTotal"),
    available: field("MemAvailable"),
    swapTotal: field("SwapTotal"),
    swapFree: field("SwapFree"),
  };
}

/** `free` does not print its unit. */
function powerOfFree(output: Config, total: number): number {
  const asked = FREE_UNITS.findIndex((flag) => flag.test(requestOf(output)));
  if (asked >= 0) return asked;
  return total >= LEAST_KIBIBYTES ? 1 : total >= LEAST_MEBIBYTES ? 2 : 3;
}

function fromFree(configs: Config[]): Memory {
  const output = outputsNamed(configs, "free").findLast(({ text }) => /^\s*total +used +free\b/m.test(text));
  if (!output) return {};
  const lines = linesOf(output);
  const columns = wordsOf(lines.find(({ text }) => /^\s*total /.test(text))?.text ?? "");
  const [memory, swap] = ["Mem:", "Swap:"].map((row) => lines.findLast(({ text }) => wordsOf(text)[0] === row));
  const total = Number(wordsOf(memory?.text ?? "")[1]);
  const base = / --(?:si|kilo|mega|giga)\b/.test(requestOf(output)) ? 1000 : KIBIBYTE;
  const unit = base ** powerOfFree(output, total);
  function cell(row: typeof memory, column: string): Reading | undefined {
    const value = row && bytesOf(wordsOf(row.text)[columns.indexOf(column) + 1], unit, base);
    return row && value !== undefined ? { ...row, value } : undefined;
  }
  if (total < FEWEST_UNITS) return { total: cell(memory, "total") };
  return {
    total: cell(memory, "total"),
    available: cell(memory, "available"),
    swapTotal: cell(swap, "total"),
    swapFree: cell(swap, "free"),
  };
}

function fromTop(configs: Config[]): Memory {
  const outputs = outputsNamed(configs, "processes");
  function field(row: string, name: string): Reading | undefined {
    const found = findText(
      outputs,
      new RegExp(String.raw`^[KMGT]iB ${row} ?:(?:.*?[ ,.])?? *(\d+(?:[.,]\d)?)[ +]${name}`),
    );
    return found && { ...found, value: bytesOf(found.value + found.text[0], 1)! };
  }
  return {
    total: field("Mem", "total"),
    available: field("Swap", "avail"),
    swapTotal: field("Swap", "total"),
    swapFree: field("Swap", "free"),
  };
}

/** All of it from one output, so that its numbers belong together. */
export function readMemory(configs: Config[], node: ApiObject | undefined): Memory {
  const whole = [fromMeminfo, fromFree, fromTop].map((read) => read(configs));
  const best =
    whole.find(({ total, available }) => total && available) ?? whole.find(({ total }) => total) ?? whole[0]!;
  return { ...best, total: best.total ?? capacityOf(node, "memory") };
}
