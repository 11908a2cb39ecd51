import type { Line } from "./line.ts";

export interface MarkedLine extends Line {
  /** Which code block it lies in, counted from 1. */
  fence?: number;
}

/** Markdown's, Jira's, Red Hat's, Redmine's and phpBB's ways to begin and end a code block. */
const FENCE_MARK = String.raw`\x60{3,}|~{3,}|\{(?:code|noformat)(?::[^}]{0,80})?\}|</?pre>|\[/?code\]`;
const LEADING_FENCE = new RegExp(String.raw`^\s{0,12}(?:${FENCE_MARK})(?:<code>)?(?: ?[\w+-]{1,20}\s*$)?`);
const TRAILING_FENCE = /(?:`{3}|\{code\}|\{noformat\}|(?:<\/code>)?<\/pre>|\[\/code\])$/;
const QUOTING = /^(?: {0,3}>(?: |$|(?=>))){1,8}/;
const TAG_LINE = /^\s*(?:<\/?(?:details|summary|p|br|code|blockquote)(?: ?\/| open)?>\s?){1,4}$/;
const SUMMARY = /^\s*(?:<details>\s*)?<summary>(.{1,200})<\/summary>/;
/** People put one backtick around many lines as well as around one. */
const INLINE_CODE = /^\s{0,8}`([^`]+)`?$|^([^`]+)`$/;

function withoutInlineMarkup(text: string): string {
  if (TAG_LINE.test(text)) return "";
  const summary = SUMMARY.exec(text)?.[1];
  return summary === undefined ? text.replace(INLINE_CODE, "$1$2") : `### ${summary}`;
}

/** Takes off what a ticket system or a mail program put around the text, and notes which lines are in code blocks. */
export function unmark(text: string, firstLine: number): MarkedLine[] {
  let fences = 0;
  let open: { from: number; isQuoted: boolean } | undefined;
  const lines: MarkedLine[] = [];
  for (const [at, raw] of text.split("\n").entries()) {
    // Inside a code block, `>` is the program's own.
    const unquoted = open && !open.isQuoted ? raw : raw.replace(QUOTING, "");
    const leading = LEADING_FENCE.exec(unquoted)?.[0] ?? "";
    const trailing = TRAILING_FENCE.exec(unquoted.slice(leading.length).trimEnd().slice(-20))?.[0] ?? "";
    const inner = trailing
      ? unquoted.trimEnd().slice(leading.length, -trailing.length)
      : unquoted.slice(leading.length);
    const toggle = (): void => {
      open = open ? undefined : { from: at, isQuoted: unquoted !== raw };
      if (open) fences++;
    };
    if (leading) toggle();
    lines.push({ line: firstLine + at, text: open ? inner : withoutInlineMarkup(inner), fence: open && fences });
    if (trailing && (open || !inner.includes(trailing))) toggle();
  }
  // A block that is never closed would turn all the discussion after it into output.
  for (const line of lines.slice(open?.from ?? lines.length)) line.fence = undefined;
  return lines;
}
