// Finds sar's reports, Prometheus' metrics and tables of readings in a paste.
import type { PastedMetrics } from "../../../model/documents.ts";
import { seriesReaderOf } from "../../series/forms.ts";
import { isMetricLine } from "../../series/prometheus/text.ts";
import { isSarBanner, isSarHeading, isSarLine } from "../../series/sysstat/text.ts";
import type { Block } from "./expectation.ts";
import { endOfRun, headOf, isBlank, joined, type Line, withoutBlankEnds } from "./line.ts";
import { readPrompt } from "./prompts.ts";

const OMISSION = /^\s*(?:\.{3,80}|…)?\s*$/;
/** Enough of a block to tell its form. */
const HEAD_LINES = 40;
const MOST_LINES_TO_PROMPT = 3;
const ASKS_OWN_HOST = /\bsar\b|localhost|127\.0\.0\.1/;

/** They hold blank lines and what reads like prose, so they are looked for before a paste is cut into blocks. */
function runsOf(lines: Line[]): Line[][] {
  const runs: Line[][] = [];
  for (let at = 0; at < lines.length; at++) {
    const head = headOf(lines[at]!.text);
    const isSar = isSarBanner(head) || isSarHeading(head);
    if (!isSar && !isMetricLine(head)) continue;
    const belongs = (text: string): boolean => (isSar ? isSarLine(text) || isSarBanner(text) : isMetricLine(text));
    const end = endOfRun(lines, at + 1, (text) => OMISSION.test(text) || belongs(headOf(text)));
    runs.push(lines.slice(at, end).filter(({ text }) => !OMISSION.test(text)));
    at = end - 1;
  }
  return runs;
}

function holdsTable({ lines, proof }: Block): boolean {
  return (
    proof !== undefined && seriesReaderOf(`${joined(withoutBlankEnds(lines).slice(0, HEAD_LINES))}\n`) !== undefined
  );
}

/** The host at whose prompt the lines from `at` on were printed, if the command asked about that host. */
function hostAbove(lines: Line[], at: number): string | undefined {
  const above = lines.slice(Math.max(at - MOST_LINES_TO_PROMPT, 0), at).findLast((line) => !isBlank(line));
  const typed = readPrompt(headOf(above?.text ?? ""));
  return ASKS_OWN_HOST.test(typed?.command ?? "") ? typed?.host : undefined;
}

export function findMetrics(lines: Line[], blocks: Block[]): PastedMetrics[] {
  const runs = runsOf(lines);
  const taken = new Set(runs.flat().map(({ line }) => line));
  const tables = blocks.filter((block) => !block.lines.some(({ line }) => taken.has(line)) && holdsTable(block));
  return [...runs, ...tables.map((block) => withoutBlankEnds(block.lines))].map((run) => ({
    line: run[0]!.line,
    node: hostAbove(lines, run[0]!.line - lines[0]!.line),
    text: `${joined(run)}\n`,
  }));
}
