import type { ConfigName } from "../../../model/config-names.ts";
import type { Config, EmbeddedLog } from "../../../model/documents.ts";
import type { Identity } from "../../../model/identity.ts";
import { maskSecrets } from "../../../redact/secrets.ts";
import { readKubectlText } from "../kubectl/read.ts";
import { type Subject, type TextSink, textSink } from "../kubectl/subject.ts";
import type { Reading } from "../objects/collect.ts";
import { readObjects, settingsNameOf } from "../objects/read-objects.ts";
import { splitIntoBlocks } from "./blocks.ts";
import { identityOfContainerId } from "./containers.ts";
import { type Block, TERMINAL, type Expectation } from "./expectation.ts";
import { readPastedExport } from "./exports.ts";
import { endOfHostState, hostStateOf, nameByContent } from "./host-state.ts";
import { isBlank, joined, type Line, withoutBlankEnds } from "./line.ts";
import { attribute, logCollector, programLines } from "./logs.ts";
import { hasEnvelope, isLogLine, isMachineLine } from "./machine-lines.ts";
import { endOfManifest } from "./manifests.ts";
import { unmark } from "./markup.ts";
import { findMetrics } from "./metrics.ts";
import { readMonitorLine } from "./monitor.ts";
import { soundsLikeError } from "./prose.ts";

/** Commands whose failure is news about the cluster. The other settings are files, whose lines are never a log. */
const MAY_PRINT_ERRORS = /^(?:etcd\.|containers|cluster-version|docker\.config|certificates)/;
/** A container's id is looked up in the last few outputs of `crictl ps` or `docker ps`. */
const LISTINGS_KEPT = 4;

function subjectOf(expected: Expectation): Subject {
  if (expected.is === "objects") return expected;
  return expected.is === "unknown" && expected.pod ? { kind: "Pod", name: expected.pod } : {};
}

function nodeOf(expected: Expectation): string | undefined {
  return expected.is === "config" ? expected.node : expected.is === "objects" ? undefined : expected.identity.node;
}

/** A Secret's values have no shape by which they could be masked later. */
function showsSecret(lines: Line[], expected: Expectation): boolean {
  const wasAskedFor = expected.is === "objects" && /^secrets?$/.test(expected.resource ?? "");
  return wasAskedFor || lines.some(({ text }) => /^\s*"?kind"?: "?Secret\b/.test(text));
}

function isError(text: string, { expected, proof }: Block): boolean {
  if (expected.is === "config" && expected.name !== "other")
    return MAY_PRINT_ERRORS.test(expected.name) && isMachineLine(text);
  // Any file may hold the word `error`.
  const isSpoken = proof !== undefined && !(expected.is === "config" && expected.isFile);
  return isMachineLine(text) || (isSpoken && soundsLikeError(text));
}

class PasteReader {
  private readonly reading: Reading;
  private readonly sink: TextSink;
  private readonly addLog: (log: EmbeddedLog) => void;
  private containerListings: Config[] = [];

  constructor(reading: Reading) {
    this.reading = reading;
    this.sink = textSink(reading);
    this.addLog = logCollector(reading.content.logs);
  }

  read(block: Block): void {
    if (block.expected.is !== "objects" && readPastedExport(block, this.reading)) return;
    const { lines, expected } = block;
    const isNamedSetting = expected.is === "config" && expected.name !== "other";
    const rest: Line[] = [];
    for (let at = 0; at < lines.length;) {
      const taken = isNamedSetting || isBlank(lines[at]) ? 0 : this.readShape(block, at);
      if (taken === 0) rest.push(lines[at]!);
      at += taken || 1;
    }
    if ("identity" in expected) this.readLog(withoutBlankEnds(rest), block, expected.identity);
    else this.readAnswer(rest, block);
  }

  /** Reads whatever is neither a log nor the output that the command named. Returns how many lines it took. */
  private readShape(block: Block, at: number): number {
    const { lines, expected } = block;
    const { line, text } = lines[at]!;
    const monitored = readMonitorLine(text);
    if (monitored) {
      this.sink.event({ ...monitored, line });
      return 1;
    }
    if (isLogLine(text)) return 0;
    // A program may print its settings or a table in the middle of its log.
    const isInsideLog = expected.is === "log" && (at === 0 ? block.command !== undefined : !isBlank(lines[at - 1]));
    const taken = readKubectlText(lines, at, { sink: this.sink, subject: subjectOf(expected), isInsideLog });
    if (taken > 0 || isInsideLog) return taken;
    const end = endOfManifest(lines, at);
    if (end > at) {
      this.readManifest(withoutBlankEnds(lines.slice(at, end)), block);
      return end - at;
    }
    const name = hostStateOf(text);
    if (!name) return 0;
    const state = lines.slice(at, endOfHostState(lines, at));
    this.addConfig(name, state, block);
    return state.length;
  }

  private readManifest(lines: Line[], block: Block): void {
    const text = joined(lines);
    const { kind, name, namespace } = subjectOf(block.expected);
    const reading = { ...this.reading, kind, name, namespace, keepsEveryKind: true };
    if (readObjects(text, lines[0]!.line, reading).recognised === 0) this.addConfig(settingsNameOf(text), lines, block);
  }

  private readLog(lines: Line[], block: Block, stated: Identity): void {
    const { expected } = block;
    const id = expected.is === "log" ? expected.containerId : undefined;
    const identity = { ...stated, ...(id && identityOfContainerId(id, this.containerListings)) };
    for (const log of attribute(programLines(lines, block), identity, expected.is === "log")) this.addLog(log);
  }

  /** A command's answer is kept as it stands. The journal lines and errors in it are logs as well. */
  private readAnswer(lines: Line[], block: Block): void {
    const { expected } = block;
    const node = nodeOf(expected);
    this.addLog({ identity: { node }, lines: lines.filter(({ text }) => hasEnvelope(text)) });
    const shown = withoutBlankEnds(lines.filter(({ text }) => !hasEnvelope(text)));

    const errors = shown.filter(({ text }) => isError(text, block));
    // What stands apart from a table, further down, need not be kubectl's.
    const end = expected.is === "objects" ? withoutBlankEnds(block.lines).find(isBlank)?.line : undefined;
    const own = errors.filter(({ line }) => line < (end ?? Infinity));
    this.addLog({ identity: { component: expected.is === "objects" ? "kubectl" : TERMINAL, node }, lines: own });
    for (const log of attribute(errors.slice(own.length), {}, false)) this.addLog(log);

    const name = expected.is === "config" ? expected.name : "other";
    const isAllLog = name === "other" && shown.every((line) => isBlank(line) || isMachineLine(line.text));
    if (!isAllLog) this.addConfig(nameByContent(name, shown), shown, block);
  }

  private addConfig(name: ConfigName, lines: Line[], { expected, command }: Block): void {
    if (lines.length === 0 || showsSecret(lines, expected)) return;
    const { path, content } = this.reading;
    const typed = command === undefined ? undefined : maskSecrets(command);
    const config = { path, line: lines[0]!.line, name, node: nodeOf(expected), command: typed, text: joined(lines) };
    content.configs.push(config);
    if (name === "containers") this.containerListings = [config, ...this.containerListings].slice(0, LISTINGS_KEPT);
  }
}

/** Reads text that mixes programs' output with commands and prose. `expected` is what its file's name suggests. */
export function readPaste(text: string, firstLine: number, reading: Reading, expected: Expectation): void {
  const reader = new PasteReader(reading);
  const lines = unmark(text, firstLine);
  const blocks = splitIntoBlocks(lines, expected);
  for (const block of blocks) reader.read(block);
  for (const found of findMetrics(lines, blocks)) (reading.content.metrics ??= []).push(found);
}
