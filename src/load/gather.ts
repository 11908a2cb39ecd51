// Hands each file of the inputs to the reader that suits it, and collects what comes back.
import { crc32 } from "node:zlib";
import { ByteSource, type Chunks } from "../ingest/byte-source.ts";
import type { FileTime } from "../model/documents.ts";
import type { Entry, IngestOptions, Role } from "../model/entry.ts";
import type { Identity } from "../model/identity.ts";
import { Batcher, type Span } from "../parse/batcher.ts";
import { formNamed } from "../parse/combined/forms.ts";
import { cutIntoParts } from "../parse/combined/parts.ts";
import { isContainer } from "../parse/read-lines.ts";
import type { Parsed } from "../resolve/settle.ts";
import { cleanText, isUtf16, utf16ToUtf8 } from "../parse/text.ts";
import { type Choice, chooseReader, type ReadRole } from "./choose-reader.ts";
import { fileTimeOf } from "./file-times.ts";
import type { FileNotes } from "./files.ts";
import { SeriesGatherer } from "./gather-series.ts";
import type { Pool } from "./pool.ts";
import { addDocuments, type Origin, type Received } from "./received.ts";
import type { DocumentFile } from "./task.ts";
import { isExpectedToTell } from "./unread.ts";
import type { WorkingFiles } from "./working-files.ts";

const HEAD_BYTES = 64 * 1024;
/** The heading and first rows of a table of ten thousand series. */
const WIDE_HEAD_BYTES = 4 * 2 ** 20;
const LOG_BATCH_BYTES = 4 * 2 ** 20;
/** Documents are ten times slower to read than logs. */
const DOCUMENT_BATCH_BYTES = 2 ** 20;
/** Far more than any one record, and little enough for a worker to hold as objects. */
const COMBINED_PART_BYTES = 8 * 2 ** 20;

/** A table whose head ends before its second row does. */
function isWideTable(head: Buffer): boolean {
  const mayBeTable = head.length === HEAD_BYTES && /^(?:.*sep=.*\s+)?\W*time/i.test(head.toString("utf8", 0, 32));
  return mayBeTable && head.toString("latin1").split("\n", 5).length < 5;
}

async function* joined(start: Buffer[], rest: Chunks): AsyncGenerator<Buffer> {
  for (let chunk = start.shift(); chunk; chunk = start.shift()) yield chunk;
  yield* rest;
}

export class Gatherer {
  readonly parsed: Parsed = { logs: [], objects: [], events: [], configs: [], containers: [], recordings: [] };
  readonly files: FileNotes[] = [];
  readonly fileTimes: FileTime[] = [];
  readonly layouts = new Set<string>();
  /** Values that documents show to be secret. */
  readonly secrets = new Set<string>();
  /** Of the bytes of every document, in no order. */
  checksum = 0;
  private readonly pool: Pool;
  private readonly working: WorkingFiles;
  private readonly options: IngestOptions;
  private readonly batcher: Batcher;
  private readonly series: SeriesGatherer;
  private readonly spareBuffers: ArrayBufferLike[] = [];
  private documents: { file: DocumentFile; origin: Origin; notes: FileNotes }[] = [];
  private readonly received: Received[] = [];
  private documentBytes = 0;
  private isFinishing = false;

  constructor(pool: Pool, working: WorkingFiles, options: IngestOptions, batchBytes = LOG_BATCH_BYTES) {
    this.pool = pool;
    this.working = working;
    this.options = options;
    this.series = new SeriesGatherer(this.parsed.recordings, working.spool, options.limits.series);
    const length = Math.max(batchBytes, 2 * options.limits.lineBytes);
    this.batcher = new Batcher(
      () => Buffer.from(this.spareBuffers.pop() ?? new SharedArrayBuffer(length)),
      (bytes, spans) => this.sendLines(bytes, spans),
    );
  }

  async add(entry: Entry): Promise<void> {
    const { path, role } = entry;
    const notes: FileNotes = { path, problems: [] };
    this.files.push(notes);
    const fileTime = fileTimeOf(entry);
    if (fileTime) this.fileTimes.push(fileTime);
    if (role.is === "skipped") notes.skipped = role.reason;
    else {
      this.layouts.add(entry.bundle.layout);
      await this.read(entry, role, notes);
    }
    notes.damage = entry.damage;
  }

  async finish(): Promise<void> {
    this.isFinishing = true;
    await this.sendDocuments();
    await this.batcher.finish();
    await this.pool.finish();
    const received = this.received.splice(0);
    addDocuments(received, this.parsed);
    for (const { read, origin, notes } of received) {
      for (const pasted of read.metrics ?? []) await this.series.readPasted(pasted, origin, notes);
    }
  }

  private async addSeries(
    { path, bundle, ownHost }: Entry,
    { read, identity }: Extract<Choice, { is: "series" }>,
    { head, body }: { head: Buffer; body: Chunks },
    notes: FileNotes,
  ): Promise<void> {
    const file = { path, head: cleanText(head.toString()), body: this.summed(body), firstLine: 1 };
    await this.series.read(read, file, { path, bundle, ownHost, identity }, notes);
    if (!notes.isUsed && notes.problems.length === 0) notes.skipped = "it holds no readings that are used";
  }

  private async *summed(body: Chunks): AsyncGenerator<Buffer> {
    let checksum = 0;
    for await (const chunk of body) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    this.checksum = (this.checksum + checksum) | 0;
  }

  private async read(entry: Entry, role: ReadRole, notes: FileNotes): Promise<void> {
    const origin = { path: entry.path, bundle: entry.bundle, ownHost: entry.ownHost };
    let body = new ByteSource(entry.body);
    let head = await body.peek(HEAD_BYTES);
    if (isUtf16(head)) {
      body = new ByteSource(utf16ToUtf8(body, head));
      head = await body.peek(HEAD_BYTES);
    }
    if (isWideTable(head)) head = await body.peek(WIDE_HEAD_BYTES);
    if (!head.includes("\n") && head.indexOf("\r") !== head.lastIndexOf("\r")) {
      notes.problems.push("its lines end in CR alone, so they were read as one; convert it with tr '\\r' '\\n'");
    }
    const choice = chooseReader(role, head);
    if (choice.is === "skipped") return void (notes.skipped = choice.reason);
    if (choice.is === "series") return this.addSeries(entry, choice, { head, body }, notes);
    notes.isExpectedToTell = isExpectedToTell(entry, head);
    if (choice.is === "log") return this.addLog(origin, choice.identity, body, notes);
    if (choice.is === "combined") return this.addCombined(origin, role, choice, body, notes);
    return this.addDocument(origin, role, body, notes);
  }

  private async addLog(origin: Origin, identity: Identity, body: Chunks, notes: FileNotes): Promise<void> {
    // An object that begins with a spread and then grows gets a hidden class of its own, which costs 400 bytes a file.
    const log = this.parsed.logs.push({ identity, pieces: [], ...origin }) - 1;
    notes.isUsed = true;
    await this.batcher.add(log, body, { lineBytes: this.options.limits.lineBytes, inContainer: isContainer(identity) });
  }

  private async addDocument(origin: Origin, role: Role, body: Chunks, notes: FileNotes): Promise<void> {
    const limit = this.options.limits.documentBytes;
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of body) {
      chunks.push(chunk);
      if ((length += chunk.length) > limit) break;
    }
    if (length > limit) {
      const outcome = role.is === "unknown" ? "it was read as one log" : "only its start was read";
      notes.problems.push(`it is larger than ${limit} bytes, so ${outcome}; raise the limit with --max-document-size`);
      if (role.is === "unknown") return this.addLog(origin, role.identity, joined(chunks, body), notes);
    }
    const bytes = Buffer.concat(chunks, Math.min(length, limit));
    await this.queue({ path: origin.path, role, bytes }, origin, notes);
  }

  private async addCombined(
    origin: Origin,
    role: Role,
    { form, identity }: Extract<Choice, { is: "combined" }>,
    body: Chunks,
    notes: FileNotes,
  ): Promise<void> {
    const limit = this.options.limits.documentBytes;
    const { isSplittable } = formNamed(form);
    const mostBytes = isSplittable ? Math.min(limit, COMBINED_PART_BYTES) : limit;
    notes.isCombined = true;
    for await (const { bytes, firstLine, isCut } of cutIntoParts(body, mostBytes, isSplittable)) {
      const advice = mostBytes === limit ? "; raise the limit with --max-document-size" : "";
      if (isCut) notes.problems.push(`from line ${firstLine} on, only ${mostBytes} bytes were read${advice}`);
      await this.queue({ path: origin.path, role, bytes, combined: { form, identity, firstLine } }, origin, notes);
    }
  }

  private async queue(file: DocumentFile, origin: Origin, notes: FileNotes): Promise<void> {
    this.checksum = (this.checksum + crc32(file.bytes)) | 0;
    this.documents.push({ file, origin, notes });
    if ((this.documentBytes += file.bytes.length) >= DOCUMENT_BATCH_BYTES) await this.sendDocuments();
  }

  private async sendLines(bytes: Buffer, spans: Span[]): Promise<void> {
    // Batches finish in any order, so each piece is given its place now.
    const places = spans.map(({ log }) => this.parsed.logs[log]!.pieces.length++);
    const task = { buffer: bytes.buffer, spans, documents: [], limits: this.options.limits };
    await this.pool.submit(task, this.isFinishing, (outcome) => {
      this.spareBuffers.push(bytes.buffer);
      this.working.add(outcome);
      for (const [at, { log }] of spans.entries()) this.parsed.logs[log]!.pieces[places[at]!] = outcome.pieces[at]!;
    });
  }

  private async sendDocuments(): Promise<void> {
    const sent = this.documents.splice(0);
    this.documentBytes = 0;
    if (sent.length === 0) return;
    const documents = sent.map(({ file }) => file);
    const task = { buffer: new ArrayBuffer(0), spans: [], documents, limits: this.options.limits };
    await this.pool.submit(task, this.isFinishing, (outcome) => {
      this.working.add(outcome);
      for (const [at, { file, origin, notes }] of sent.entries()) {
        for (const value of outcome.documents[at]!.secrets) this.secrets.add(value);
        const firstLine = file.combined?.firstLine ?? 1;
        this.received.push({ role: file.role, firstLine, origin, notes, read: outcome.documents[at]! });
      }
    });
  }
}
