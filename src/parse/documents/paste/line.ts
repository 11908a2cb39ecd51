/** A line of a paste, or a part of one, with its number in the file. */
export interface Line {
  line: number;
  text: string;
}

/** No shape needs more than this much of a line to be recognised. */
const HEAD_LENGTH = 1000;

export function headOf(text: string): string {
  return text.slice(0, HEAD_LENGTH).trim();
}

export function isBlank(line: Line | undefined): boolean {
  return line === undefined || line.text.trim() === "";
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** The index of the first line from `from` on that does not belong. */
export function endOfRun(lines: Line[], from: number, belongs: (text: string, at: number) => boolean): number {
  let end = from;
  while (end < lines.length && belongs(lines[end]!.text, end)) end++;
  return end;
}

export function withoutBlankEnds(lines: Line[]): Line[] {
  const isText = (line: Line): boolean => !isBlank(line);
  return lines.slice(Math.max(0, lines.findIndex(isText)), lines.findLastIndex(isText) + 1);
}

/** The lines as one text without their common indentation. Missing lines stay as empty ones, to keep the numbering. */
export function joined(lines: Line[]): string {
  const indent = lines.reduce(
    (least, line) => (isBlank(line) ? least : Math.min(least, indentOf(line.text))),
    Infinity,
  );
  return lines
    .map(({ line, text }, at) => {
      const gap = line - (lines[at - 1]?.line ?? line);
      return (at > 0 && gap === 0 ? " " : "\n".repeat(gap)) + text.slice(indent);
    })
    .join("");
}
