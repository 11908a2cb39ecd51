// Collects what the readers of metrics give, and keeps no more of it in memory than a buffer holds.
import { chunksOf } from "../ingest/byte-source.ts";
import type { PastedMetrics } from "../model/documents.ts";
import { seriesReaderOf } from "../parse/series/forms.ts";
import type { Heading, Recording, SeriesFile, SeriesReader, SeriesSink, Track } from "../parse/series/recording.ts";
import { isTelling } from "../resolve/series/prometheus/measures.ts";
import type { PlacedRecording, Run } from "../resolve/series/recorded.ts";
import { NUMBERS_PER_SAMPLE, type SampleSpool } from "../store/sample-files.ts";
import type { FileNotes } from "./files.ts";
import type { Origin } from "./received.ts";

/** 24 MB. Where series take turns, a larger buffer leaves each in fewer stretches. */
const MOST_HELD_SAMPLES = 2 ** 20;
/** A file whose every line is wrong is described by its first few. */
const MOST_PROBLEMS = 100;

type SeriesOrigin = Origin & Pick<PlacedRecording, "identity">;

/** The samples of one file that are not yet on disk. */
class Held {
  private readonly spool: SampleSpool;
  private tracks: HeldTrack[] = [];
  private count = 0;

  constructor(spool: SampleSpool) {
    this.spool = spool;
  }

  noteSample(track: HeldTrack): void {
    if (track.numbers.length === NUMBERS_PER_SAMPLE) this.tracks.push(track);
    if (++this.count >= MOST_HELD_SAMPLES) this.flush();
  }

  flush(): void {
    const all = new Float64Array(this.count * NUMBERS_PER_SAMPLE);
    let at = 0;
    for (const { numbers } of this.tracks) {
      all.set(numbers, at);
      at += numbers.length;
    }
    let start = this.spool.append(all);
    for (const track of this.tracks) {
      track.run.stretches = track.run.stretches.concat(start, track.numbers.length);
      start += track.numbers.length;
      track.numbers = [];
    }
    this.tracks = [];
    this.count = 0;
  }
}

class HeldTrack implements Track {
  readonly run: Run;
  readonly heading: Heading;
  numbers: number[] = [];
  private readonly held: Held;

  constructor(run: Run, held: Held) {
    this.run = run;
    this.heading = run.heading;
    this.held = held;
  }

  add(time: number, value: number, line: number): void {
    const { recording } = this.run;
    if (time < recording.first) recording.first = time;
    if (time > recording.last) recording.last = time;
    this.numbers.push(time, value, line);
    this.held.noteSample(this);
  }
}

export class SeriesGatherer {
  private readonly recordings: PlacedRecording[];
  private readonly spool: SampleSpool;
  private readonly limit: number;
  private readonly readings = new Set<string>();
  private count = 0;

  constructor(recordings: PlacedRecording[], spool: SampleSpool, limit: number) {
    this.recordings = recordings;
    this.spool = spool;
    this.limit = limit;
  }

  async readPasted({ text, line, node }: PastedMetrics, origin: Origin, notes: FileNotes): Promise<void> {
    const reader = seriesReaderOf(text);
    const file = { path: origin.path, head: text, body: chunksOf(Buffer.from(text)), firstLine: line };
    if (reader) await this.read(reader, file, { ...origin, identity: { node } }, notes);
  }

  async read(reader: SeriesReader, file: SeriesFile, origin: SeriesOrigin, notes: FileNotes): Promise<void> {
    const held = new Held(this.spool);
    const begun: PlacedRecording[] = [];
    let isOverLimit = false;
    const sink: SeriesSink = {
      begin(recording: Recording) {
        begun.push(Object.assign(recording, origin, { first: Infinity, last: -Infinity, runs: [] }));
      },
      track: (heading) => {
        const recording = begun.at(-1)!;
        if (!this.admits(recording, heading)) return void (isOverLimit = true);
        const run = { recording, heading, stretches: [] };
        recording.runs.push(run);
        return new HeldTrack(run, held);
      },
      problem(text) {
        if (notes.problems.length < MOST_PROBLEMS) notes.problems.push(text);
      },
    };
    await reader(file, sink);
    held.flush();
    if (isOverLimit)
      notes.problems.unshift(
        `some of its series were left out to stay within ${this.limit} for the whole input; raise the limit with --max-series`,
      );
    for (const recording of begun.filter(({ runs }) => runs.length > 0)) {
      this.recordings.push(recording);
      notes.isUsed = notes.holdsState = true;
      notes.skipped = undefined;
    }
  }

  /** Half of the limit is kept for what a diagnosis can use. A host's reading counts once for all its days. */
  private admits({ form, host }: Recording, { name, measure, device }: Heading): boolean {
    const reading = measure && `${host} ${name} ${device}`;
    if (reading && this.readings.has(reading)) return true;
    const isSpare = form === "prometheus" && !isTelling(name);
    if (this.count >= (isSpare ? this.limit / 2 : this.limit)) return false;
    if (reading) this.readings.add(reading);
    this.count++;
    return true;
  }
}
