import { isKubectlLine } from "../kubectl/read.ts";
import { expectFromTitle, expectFromWords } from "./captions.ts";
import { expectFromCommand } from "./commands.ts";
import { type Expectation, NOTHING_EXPECTED } from "./expectation.ts";
import { isBlank, type Line } from "./line.ts";
import { findQuotedError, findRecords, isLogLine, isMachineLine, splitRecords } from "./machine-lines.ts";
import type { MarkedLine } from "./markup.ts";
import { readPrompt, type Typed } from "./prompts.ts";
import { isCaption, isPersonal, isSentence, isWordy, soundsLikeError } from "./prose.ts";
import { readInvocation } from "./shell.ts";

/** The lines between one command, title, code fence or piece of prose and the next. */
export interface Block {
  lines: Line[];
  expected: Expectation;
  command?: string;
  /** How it is known that a program wrote these lines. With neither, only their shape can show it. */
  proof?: "fence" | "prompt" | "caption";
}

const ANNOUNCES_ERROR = /\b(?:errors?|messages?|logs?|output|fails? with|warnings?|events?)\b[^.]{0,60}[:：][*_ ]*$/i;
const ELISION = /^\s*[[(<]?(?:\.{3,}|…|-* ?snip+(?:ed)? ?-*)[\])>]?\s*$/i;
const DESCRIBED_FIELD = /^[A-Z][\w-]*(?: [A-Z][\w-]*){0,2}:(?: +\S+)?\s*$/;
const PROGRAM_PREFIX = /^(?:\* |\[?[\w./:-]{1,200}\]?:? ?(?:[\w.-]{1,63} )?)$/;
/** Below this, a line that holds several headers is more likely one record that quotes another. */
const FEWEST_JOINED_RECORDS = 3;

class Splitter {
  readonly blocks: Block[] = [];
  private block: Block;
  private hasOutput = false;
  /** The line above was a command or a program's output. */
  private followsOutput = false;
  private fence: number | undefined;
  /** Where the last command ran, and where `ssh` has taken a shell whose prompt names no host. */
  private host: string | undefined;
  private remoteHost: string | undefined;
  private continuesCommand = false;

  constructor(expected: Expectation) {
    this.block = { lines: [], expected };
    this.blocks.push(this.block);
  }

  read({ line, text, fence }: MarkedLine): void {
    if (fence !== this.fence) this.crossFence(fence);
    if (this.continuesCommand)
      return this.type({ command: `${this.block.command} ${text.trim()}`, prompted: true }, true);
    if (isBlank({ line, text })) {
      this.followsOutput = false;
      return void this.block.lines.push({ line, text });
    }
    if (ELISION.test(text)) return;
    if (isLogLine(text)) return this.add(line, splitRecords(text, FEWEST_JOINED_RECORDS));
    const typed = readPrompt(text);
    if (typed && !this.isSuggestion(typed, text)) return this.type(typed, false);
    const titled = expectFromTitle(text);
    if (titled) {
      this.begin({ expected: titled, proof: titled.is === "unknown" ? undefined : "prompt" });
      this.followsOutput = true;
    } else if (isKubectlLine(text)) this.add(line, [text]);
    else this.readWords(line, text);
  }

  private readWords(line: number, text: string): void {
    const found = findRecords(text);
    if (found && PROGRAM_PREFIX.test(found.lead) && !isCaption(found.lead) && !/^error:/i.test(found.lead)) {
      return this.add(line, /^[IWEF]\d{4} |^\w{3} [ \d]\d /.test(found.records[0]!) ? found.records : [text]);
    }
    const isProse = this.isProse(found?.lead ?? text);
    if (!isProse && (!found || this.followsOutput || this.block.proof)) return this.add(line, [text]);
    const quoted = found ?? findQuotedError(text);
    this.leaveOutput(quoted?.lead ?? text);
    if (!quoted) return;
    this.add(line, quoted.records);
    this.block.proof = "caption";
    this.begin({ expected: this.block.expected });
  }

  private isProse(text: string): boolean {
    if (this.fence !== undefined) return isWordy(text) && isCaption(text) && !this.followsOutput;
    if (isMachineLine(text) && !findQuotedError(text)?.lead.includes(" ")) return false;
    if (isPersonal(text)) return !(this.followsOutput && this.block.expected.is === "config" && /^\s|^#/.test(text));
    if (!isWordy(text)) return !this.followsOutput && isCaption(text);
    if (isCaption(text)) return true;
    if (this.followsOutput)
      return this.block.proof !== "prompt" && isSentence(text) && this.block.expected.is !== "log";
    if (DESCRIBED_FIELD.test(text)) return false;
    const { proof, command } = this.block;
    if (!this.hasOutput && proof === "prompt") return isSentence(text);
    // An error stands where one was announced, or is the parting word of a command.
    const isAwaited = this.hasOutput ? command !== undefined && /: \S/.test(text) : proof === "caption";
    return !(isAwaited && soundsLikeError(text));
  }

  /** Programs print commands to try, indented, and `ps` and `systemctl cat` print those that run. */
  private isSuggestion({ prompted }: Typed, text: string): boolean {
    return !prompted && /^\s/.test(text) && this.hasOutput && this.block.proof === "prompt";
  }

  private type(typed: Typed, isContinuation: boolean): void {
    const host = isContinuation ? this.host : (typed.host ?? this.remoteHost);
    const command = typed.command.replace(/\\$/, "").trim();
    const invocation = readInvocation(command);
    if (invocation.program === "ssh") this.remoteHost = invocation.host;
    else if (/^(?:oc|kubectl) debug nodes?\//.test(command)) this.remoteHost = /nodes?\/(\S+)/.exec(command)?.[1];
    else if (/^(?:exit|logout)$/.test(command)) this.remoteHost = undefined;
    this.host = host;
    this.begin({
      expected: expectFromCommand(invocation, host),
      command,
      proof: typed.prompted ? "prompt" : undefined,
    });
    this.followsOutput = true;
    this.continuesCommand = typed.command.endsWith("\\") && command.length < 2000;
  }

  /** Prose ends the output above it. Between a command and its output it changes nothing. */
  private leaveOutput(words: string): void {
    const said = expectFromWords(words);
    const saysNothing = said.is === "unknown" && !said.pod && Object.values(said.identity).every((value) => !value);
    const { expected, command } = this.block;
    const isStillAwaited = saysNothing && !this.hasOutput && words.length < 80;
    // kubeadm and its like talk in sentences between their errors.
    const goesOn =
      saysNothing && "identity" in expected && command !== undefined && !isPersonal(words) && !isCaption(words);
    const proof =
      ANNOUNCES_ERROR.test(words.slice(-120)) && !/\b(?:if|should|would)\b/i.test(words.slice(-120))
        ? "caption"
        : undefined;
    if (isStillAwaited) this.begin({ expected, command, proof });
    else if (goesOn) this.begin({ expected: { is: "unknown", identity: expected.identity }, command, proof });
    else this.begin({ expected: said, proof });
  }

  private crossFence(fence: number | undefined): void {
    this.fence = fence;
    this.continuesCommand = false;
    this.begin(this.hasOutput ? { expected: NOTHING_EXPECTED } : { ...this.block, proof: undefined });
  }

  private begin({ expected, command, proof }: Omit<Block, "lines">): void {
    if (!this.hasOutput) this.blocks.pop();
    this.block = { lines: [], expected, command, proof: this.fence === undefined ? proof : "fence" };
    this.blocks.push(this.block);
    this.hasOutput = this.followsOutput = false;
  }

  private add(line: number, texts: string[]): void {
    for (const text of texts) this.block.lines.push({ line, text });
    this.hasOutput = this.followsOutput = true;
  }
}

/** Cuts a paste into runs of output, each with what was said about it, and leaves the prose out. */
export function splitIntoBlocks(lines: MarkedLine[], expected: Expectation): Block[] {
  const splitter = new Splitter(expected);
  for (const line of lines) splitter.read(line);
  return splitter.blocks;
}
