// How a summary's pieces are written: as Markdown, or as plain text for Jira and e-mail.
import { clip, oneLine } from "../format.ts";

const LONGEST = { text: 600, prose: 900, code: 500 };

export interface Form {
  /** Text from the bundle. */
  text(raw: string): string;
  /** Our own sentences, in which commands stand in backticks. */
  prose(raw: string): string;
  code(raw: string): string;
  /** These two take what is already written in this form. */
  strong(written: string): string;
  heading(written: string): string;
  drawsDiagram: boolean;
}

/** Escapes markup, and the starts of what trackers turn into links and mentions. */
function escape(raw: string): string {
  return raw.replace(/[\\`*_[\]<>&|~#!$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&");
}

function code(raw: string): string {
  const content = clip(oneLine(raw), LONGEST.code);
  const longestRun = Math.max(0, ...(content.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${content} ${fence}` : `${fence}${content || " "}${fence}`;
}

export const MARKDOWN: Form = {
  text: (raw) => escape(clip(oneLine(raw), LONGEST.text)),
  prose(raw) {
    const pieces = clip(oneLine(raw), LONGEST.prose).split(/`([^`]+)`/);
    return pieces.map((piece, index) => (index % 2 ? code(piece) : escape(piece))).join("");
  },
  code,
  strong: (written) => `**${written}**`,
  heading: (written) => `### ${written}`,
  drawsDiagram: true,
};

/** Jira shows a text as it is between two `{noformat}` or `{code}`, so nothing in it may close them. */
function plain(raw: string, length: number): string {
  return clip(oneLine(raw), length).replace(/\{(?=noformat|code)/gi, "{ ");
}

export const PLAIN_TEXT: Form = {
  text: (raw) => plain(raw, LONGEST.text),
  prose: (raw) => plain(raw, LONGEST.prose),
  code: (raw) => plain(raw, LONGEST.code),
  strong: (written) => written,
  heading: (written) => `INCIDENT: ${written}`,
  drawsDiagram: false,
};
