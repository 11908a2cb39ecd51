import { toldTitle } from "../../model/past-tense.ts";
import type { PlacedQuote, Quoted } from "../quoted.ts";
import { RANKS, type FindingData, type QuoteData } from "../report-data.ts";
import type { Beat, Story } from "../story.ts";
import type { LaneTree } from "./lane-tree.ts";

/** Further incidents start as one row each, so that the components stay in sight. */
const MOST_OPEN_ROWS = 10;

/** Gives each incident a lane, with one below it for each finding. */
export function addFindings(tree: LaneTree, story: Story, most: number): FindingData[] {
  const findings = new Map<Beat, FindingData>();
  const add = (beat: Beat, parent: () => number): void => {
    if (findings.has(beat) || findings.size >= most) return;
    const { number, role, span, episodes, finding } = beat;
    const title = toldTitle(finding);
    const lane = span && tree.add({ parent: parent(), type: "finding", label: title, rank: number, finding: number });
    if (lane !== undefined)
      tree.addBars(
        lane,
        episodes.map(({ start, end }) => ({ start, end, state: role, label: title })),
      );
    findings.set(beat, {
      number,
      title,
      type: role,
      lane,
      span,
      causes: beat.causes.map((cause) => cause.beat.number),
    });
  };
  for (const { number, incident, beats } of story.chapters) {
    let group: number | undefined;
    const open = number === 1 || findings.size + beats.length <= MOST_OPEN_ROWS;
    const parent = (): number =>
      (group ??= tree.add({
        parent: -1,
        type: "incident",
        label: `${number}. ${toldTitle(incident)}`,
        rank: RANKS.incident,
        open,
      }));
    for (const beat of beats) add(beat, parent);
  }
  for (const beat of story.unexplained) add(beat, () => tree.group("Findings outside any incident", RANKS.unexplained));
  return [...findings.values()];
}

/** Marks each piece of evidence in the lane of its finding and in the lane of its log. */
export function addQuotes(tree: LaneTree, quoted: Quoted, findings: FindingData[]): QuoteData[] {
  const lanes = new Map(findings.map(({ number, lane }) => [number, lane]));
  const mark = ({ beat, time, key }: PlacedQuote, home: number | undefined): void => {
    if (!beat) return;
    if (home !== undefined && beat.role !== "unexplained")
      tree.promote(home, beat.role === "root" ? RANKS.accused : RANKS.involved);
    for (const lane of [lanes.get(beat.number), home]) {
      if (lane !== undefined && time !== undefined)
        tree.addMark(lane, { time, type: beat.role, label: toldTitle(beat.finding), quote: key });
    }
  };
  return quoted.map((quote) => {
    const { evidence, time, key, beat, source, holder } = quote;
    const lane = source && tree.speaker(source);
    mark(quote, lane);
    const { path, line, text } = evidence;
    return {
      key,
      finding: beat?.number,
      path,
      line,
      time,
      text,
      lane,
      [holder?.is === "event" ? "event" : "document"]: holder?.key,
    };
  });
}
