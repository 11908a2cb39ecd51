import { endOfRun, indentOf, isBlank, type Line } from "./line.ts";

const YAML_START =
  /^\s*(?:- )?(?:apiVersion: ["']?[\w./-]+["']?|kind: ["']?[A-Z]\w+["']?|metadata:|items:|spec:|status:)\s*$/;
const YAML_LINE = /^(?:[a-z][\w./-]*:(?: |$)|- |#|---\s*$)/;

/** Where the YAML or JSON that starts at `at` ends: at `at`, if none does. */
export function endOfManifest(lines: Line[], at: number): number {
  const first = lines[at]!.text;
  const margin = indentOf(first);
  if (YAML_START.test(first)) {
    return endOfRun(
      lines,
      at + 1,
      (text, index) => isBlank(lines[index]) || indentOf(text) > margin || YAML_LINE.test(text.slice(margin)),
    );
  }
  if (/^\s*\{ ?"(?:apiVersion|kind)": ?"(?!Status"|Event","apiVersion":"audit)/.test(first)) return at + 1;
  if (first.trim() !== "{" || !/^\s*"[\w-]+": /.test(lines[at + 1]?.text ?? "")) return at;
  const end = endOfRun(lines, at + 1, (text) => indentOf(text) > margin);
  return lines[end]?.text.trim() === "}" ? end + 1 : end;
}
