import type { Analysis, analyzeWanted } from "../analyze.ts";
import { replaceFile } from "../output-file.ts";
import { print } from "./output.ts";
import { withProgress } from "./progress.ts";

/** Where each thing goes that `analyze` writes. */
export interface Outputs {
  output: string;
  maxSize?: number;
  json?: string;
  markdown?: string;
  text?: string;
  mapping?: string;
  store?: string;
}

export const STANDARD_OUTPUT = "-";
const OWNER_ONLY = 0o600;

async function deliver(path: string, text: string, mode?: number): Promise<void> {
  if (path === STANDARD_OUTPUT) print(text.trimEnd());
  else await replaceFile(path, `${text.trimEnd()}\n`, mode);
}

export function writeMapping(path: string, mapping: Record<string, string>): Promise<void> {
  return deliver(path, JSON.stringify(mapping, undefined, 2), OWNER_ONLY);
}

/** Analyses the inputs as one, and writes every output. The analysis that it gives is closed. */
export async function writeAnalysis(
  inputs: string[],
  { output, maxSize, json, markdown, text, mapping, store }: Outputs,
  options: Parameters<typeof analyzeWanted>[1],
): Promise<Analysis> {
  const analysis = await withProgress(async (onProgress) => {
    const open = await (await import("../analyze.ts")).analyzeWanted(inputs, { ...options, store, onProgress });
    await open.writeReport(output, { maxBytes: maxSize }).finally(open.close);
    return open;
  });
  if (json) await deliver(json, JSON.stringify(analysis.result, undefined, 2));
  const { renderMarkdown, renderPlainText } = await import("../report/ticket/summary.ts");
  if (markdown) await deliver(markdown, renderMarkdown(analysis.result));
  if (text) await deliver(text, renderPlainText(analysis.result));
  if (mapping) await writeMapping(mapping, analysis.mapping());
  return analysis;
}
