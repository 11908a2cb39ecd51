import { isKubectlLine } from "../kubectl/read.ts";
import { expectFromTitle } from "./captions.ts";
import { hostStateOf } from "./host-state.ts";
import { isLogLine, isMachineLine, splitRecords } from "./machine-lines.ts";
import { isFence } from "./markup.ts";
import { isMonitorLine } from "./monitor.ts";
import { readPrompt } from "./prompts.ts";
import { isCaption, isPersonal, isWordy } from "./prose.ts";

const MOST_LINES = 400;
/** A log may have a banner or a usage text in it, but hardly more than this share of lines that read like prose. */
const WORDY_SHARE = 0.1;

function isSignOfPaste(text: string): boolean {
  if (isMonitorLine(text)) return true;
  if (isLogLine(text)) return splitRecords(text, 3).length > 1;
  if (isFence(text) || text.startsWith("> ") || readPrompt(text) || expectFromTitle(text)) return true;
  if (isKubectlLine(text) || hostStateOf(text)) return true;
  return !/^\s/.test(text) && !isMachineLine(text) && (isPersonal(text) || isCaption(text));
}

/** Whether the start of a file shows anything but one program's or one host's log. */
export function looksPasted(head: string): boolean {
  const lines = head.split("\n", MOST_LINES).filter((text) => text.trim() !== "");
  const isWords = (text: string): boolean => isWordy(text) && !isMachineLine(text);
  const opensWithWords = isWords(lines[0] ?? "") && !head.trimStart().startsWith("-- ");
  return (
    lines.some(isSignOfPaste) ||
    (opensWithWords && /^[^\n]*\n\s*\n/.test(head.trimStart())) ||
    (lines.length < MOST_LINES / 2 && lines.filter(isWords).length > lines.length * WORDY_SHARE)
  );
}
