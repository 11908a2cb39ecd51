import type { ApiEvent } from "../../model/documents.ts";
import type { Bar, Tone } from "../report-data.ts";

/** The start of a state. One without a tone only ends the state before it. */
export interface Transition {
  time: number | undefined;
  state: Tone | undefined;
  label: string;
}

export function barsOf(transitions: Transition[], until: number): Bar[] {
  const timed = transitions.filter((each): each is Transition & { time: number } => each.time !== undefined);
  const bars: Bar[] = [];
  let open: Bar | undefined;
  for (const { time, state, label } of timed.sort((a, b) => a.time - b.time)) {
    if (open?.label === label) continue;
    if (open) open.end = time;
    open = state && { start: time, end: Math.max(time, until), state, label };
    if (open) bars.push(open);
  }
  return bars;
}

/** Of a repeated event, only the first and the last time are known. */
export function timesOf({ firstTime, lastTime }: ApiEvent): number[] {
  return [...new Set([firstTime, lastTime])].filter((time) => time !== undefined);
}

/** Transitions, gathered by what they are about. */
export class Histories extends Map<string, Transition[]> {
  note(subject: string, times: (number | undefined)[], state: Tone | undefined, label: string): void {
    const history = this.get(subject) ?? [];
    for (const time of times) if (time !== undefined) history.push({ time, state, label });
    if (history.length > 0) this.set(subject, history);
  }
}
