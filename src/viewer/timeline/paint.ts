import type { ScaleLinear } from "d3-scale";
import { LEVELS } from "../../model/records.ts";
import { burstsOf, type Span } from "../../report/format.ts";
import type { Bar, FindingData, Tone } from "../../report/report-data.ts";
import { isLogLine, type Entry } from "../logs/entries.ts";
import { during } from "../sorted.ts";
import type { LaneMark, LaneNode, Row } from "./lanes.ts";
import { MARK_ORDER, MARK_SHAPES } from "./marks.ts";
import { paintMetric } from "./metric.ts";
import type { Theme } from "./theme.ts";
import { cellsIn, gapsIn, trackOf, type Track } from "./track.ts";

export const ROW_HEIGHT = 24;
const COLUMN_WIDTH = 3;
const COUNT_WIDTH = 32;
const DENSITY = { floor: 19, height: 14 };
/** Where a bucket is wider than this, the single lines that the report holds are drawn in it. */
const WIDE_BUCKET = 60;
const WARNING = LEVELS.indexOf("warning");

const BAR_COLOURS: Record<Tone, [fill: string, text: string]> = {
  good: ["good-tint", "good"],
  doubtful: ["warn-bar", "on-warn"],
  bad: ["root", "surface"],
  neutral: ["sunken", "muted"],
  root: ["root", "surface"],
  effect: ["effect", "surface"],
  unexplained: ["warn-bar", "on-warn"],
};
const BAND_COLOURS: Partial<Record<Tone, string>> = { good: "good-bar", neutral: "line-strong" };

export interface Scene {
  /** All rows of the tree, of which those from `start` to before `end` are painted. */
  rows: Row[];
  start: number;
  end: number;
  shown: Span;
  x: ScaleLinear<number, number>;
  ticks: number[];
  findings: FindingData[];
  entries: Entry[];
  picked: LaneNode | undefined;
  range: Span | undefined;
  cursor: number | undefined;
  collectedAt: number | undefined;
}

/** Draws the lanes on a canvas, in the colours of the page's theme. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D;
  readonly #scene: Scene;
  readonly #colour: Theme;
  readonly #width: number;
  readonly #height: number;

  constructor(canvas: HTMLCanvasElement, scene: Scene, theme: Theme) {
    this.#colour = theme;
    this.#scene = scene;
    this.#width = scene.x.range()[1]!;
    this.#height = (scene.end - scene.start) * ROW_HEIGHT;
    canvas.width = this.#width * devicePixelRatio;
    canvas.height = this.#height * devicePixelRatio;
    this.#pen = canvas.getContext("2d")!;
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    this.#pen.font = `11px ${theme("sans")}`;
  }

  paint(): void {
    const { rows, start, end, ticks, range, cursor, collectedAt, x } = this.#scene;
    for (const time of ticks) this.#fill("grid", Math.round(x(time)), 0, 1, this.#height);
    const hatching = this.#hatching();
    rows.slice(start, end).forEach((row, index) => {
      this.#pen.save();
      this.#pen.translate(0, index * ROW_HEIGHT);
      this.#row(row, hatching);
      this.#pen.restore();
    });
    this.#links();
    if (range) this.#fill("brush", this.#x(range.start), 0, this.#x(range.end) - this.#x(range.start), this.#height);
    if (collectedAt) for (let y = 0; y < this.#height; y += 6) this.#fill("muted", this.#x(collectedAt), y, 1, 3);
    if (cursor !== undefined) this.#fill("link", this.#x(cursor), 0, 1, this.#height);
  }

  #fill(colour: string, left: number, top: number, width: number, height: number): void {
    this.#pen.fillStyle = this.#colour(colour);
    this.#pen.fillRect(left, top, width, height);
  }

  /** Deep in a zoom, times lie billions of pixels away, where a canvas no longer draws reliably. */
  #x(time: number): number {
    return Math.round(Math.max(-20, Math.min(this.#width + 20, this.#scene.x(time))));
  }

  #hatching(): CanvasPattern {
    const tile = new OffscreenCanvas(6, 6).getContext("2d")!;
    tile.fillStyle = this.#colour("hatch");
    for (let step = 0; step < 6; step++) tile.fillRect(step, 5 - step, 1, 1);
    return this.#pen.createPattern(tile.canvas, "repeat")!;
  }

  #row(row: Row, hatching: CanvasPattern): void {
    const track = trackOf(row);
    if (row.lane === this.#scene.picked) this.#fill("brush", 0, 0, this.#width, ROW_HEIGHT);
    this.#fill(row.depth === 0 ? "line" : "grid", 0, 0, this.#width, 1);
    this.#pen.fillStyle = hatching;
    for (const { start, end } of gapsIn(track, this.#scene.shown)) {
      this.#pen.fillRect(this.#x(start), 1, this.#x(end) - this.#x(start), ROW_HEIGHT - 1);
    }
    if (track.metric) return paintMetric(this.#pen, track.metric, this.#scene, this.#colour);
    this.#density(row, track);
    const isBand =
      track.cells.length > 0 || row.lane.component !== undefined || (track.isMixed && row.lane.marks.length > 0);
    for (const bar of track.bars) this.#bar(track.isMixed ? { ...bar, label: "" } : bar, isBand);
    this.#marks(track.marks);
  }

  #density(row: Row, track: Track): void {
    const { shown, x } = this.#scene;
    const cells = cellsIn(track, shown);
    if (cells.length === 0) return;
    const columns = Array.from({ length: Math.ceil(this.#width / COLUMN_WIDTH) }, () => [0, 0, 0]);
    for (const { start, end, lines, warnings, errors } of cells) {
      const [from, to] = [x(start) / COLUMN_WIDTH, x(end) / COLUMN_WIDTH];
      for (let index = Math.max(0, Math.floor(from)); index < Math.min(columns.length, to); index++) {
        const share = (Math.min(to, index + 1) - Math.max(from, index)) / (to - from);
        [lines, warnings + errors, errors].forEach((count, level) => (columns[index]![level]! += count * share));
      }
    }
    const peak = Math.max(...columns.map(([lines]) => lines!));
    const isWide = x(cells[0]!.end) - x(cells[0]!.start) > WIDE_BUCKET;
    this.#pen.globalAlpha = isWide ? 0.25 : 1;
    for (const [level, colour] of ["quiet-bar", "warn-bar", "error-bar"].entries()) {
      this.#pen.fillStyle = this.#colour(colour);
      columns.forEach((counts, index) => {
        // A square root, so that one burst does not flatten all the rest.
        const height = Math.ceil(Math.sqrt(counts[level]! / peak) * DENSITY.height);
        if (height > 0) this.#pen.fillRect(index * COLUMN_WIDTH, DENSITY.floor - height, COLUMN_WIDTH, height);
      });
    }
    this.#pen.globalAlpha = 1;
    if (isWide) this.#singleLines(row);
  }

  #singleLines({ lane, isOpen }: Row): void {
    const { entries, shown } = this.#scene;
    const isOwn = (home: LaneNode | undefined): boolean =>
      home === lane || (!isOpen && home !== undefined && isOwn(home.parent));
    const lines = during(entries, shown.start, shown.end).filter((entry) => isLogLine(entry) && isOwn(entry.lane));
    for (const { time, level } of lines.sort((a, b) => a.level - b.level)) {
      const colour = level > WARNING ? "error-bar" : level === WARNING ? "warn-bar" : "line-strong";
      this.#fill(colour, this.#x(time), DENSITY.floor - 10, 2, 10);
    }
  }

  #bar({ start, end, state, label }: Bar, isBand: boolean): void {
    const left = this.#x(start);
    const width = Math.max(3, this.#x(end) - left - 1);
    const [fill, ink] = BAR_COLOURS[state];
    if (isBand) return this.#fill(BAND_COLOURS[state] ?? fill, left, DENSITY.floor + 1, width, 3);
    this.#fill(fill, left, 5, width, 15);
    if (state in BAND_COLOURS) this.#fill(BAND_COLOURS[state]!, left, 5, 2, 15);
    const textLeft = Math.max(left, 0) + 6;
    const isFinding = state === "root" || state === "effect" || state === "unexplained";
    if (isFinding || width < 30 || textLeft + this.#pen.measureText(label).width > left + width - 2) return;
    this.#pen.fillStyle = this.#colour(ink);
    this.#pen.fillText(label, textLeft, 16.5);
  }

  #marks(marks: LaneMark[]): void {
    const { start, end } = this.#scene.shown;
    const visible = during(marks, start, end);
    for (const type of MARK_ORDER) {
      let last = -Infinity;
      for (const mark of visible) {
        if (mark.type !== type || this.#x(mark.time) < last + (type === "lost" ? 2 : 6)) continue;
        last = this.#x(mark.time);
        const { path, fill, stroke } = MARK_SHAPES[type];
        const shape = new Path2D(`M${last + 0.5} 0${path}`);
        this.#pen.fillStyle = this.#colour(fill);
        this.#pen.strokeStyle = this.#colour(stroke);
        this.#pen.fill(shape);
        this.#pen.stroke(shape);
      }
    }
    // Dozens of leases can be lost within one pixel.
    const losses = visible.filter(({ type }) => type === "lost").map(({ time }) => this.#x(time));
    this.#pen.fillStyle = this.#colour("root");
    for (const burst of burstsOf(losses, COUNT_WIDTH))
      if (burst.count > 1) this.#pen.fillText(`×${burst.count}`, burst.end + 4, 16.5);
  }

  /** An arrow runs from the cause's lane to the onset of its effect. */
  #links(): void {
    const { rows, start, findings } = this.#scene;
    const indexes = new Map(rows.map(({ lane }, index) => [lane.finding, index]));
    const middleOf = (index: number): number => (index - start) * ROW_HEIGHT + 12.5;
    this.#pen.strokeStyle = this.#pen.fillStyle = this.#colour("line-strong");
    for (const { number, span, causes } of findings) {
      for (const cause of causes) {
        const [from, to] = [indexes.get(cause), indexes.get(number)];
        if (from === undefined || to === undefined || !span) continue;
        const episodes = rows[from]!.lane.bars!;
        const causeSpan = episodes.findLast((episode) => episode.start <= span.start) ?? episodes[0]!;
        const tip = this.#x(span.start) - 5;
        const origin = Math.max(this.#x(causeSpan.start) + 1, Math.min(this.#x(causeSpan.end), tip - 12)) + 0.5;
        const [top, bottom] = [middleOf(from) + Math.sign(to - from) * 7, middleOf(to)];
        const bend = Math.min(origin, tip - 14);
        this.#pen.stroke(
          new Path2D(`M${origin} ${top}C${bend} ${(top + bottom) / 2} ${bend} ${bottom} ${tip - 4} ${bottom}`),
        );
        this.#pen.fill(new Path2D(`M${tip} ${bottom}l-6 -3.5v7z`));
      }
    }
  }
}
