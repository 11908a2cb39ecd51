import { LEVELS, type Level } from "../../model/records.ts";
import { lanesBehind, type Bundle } from "../bundle.ts";
import { numberIn, type Route } from "../route.ts";
import type { LaneNode } from "../timeline/lanes.ts";
import { isLogLine, type Entry } from "./entries.ts";
import { escapeForRegExp } from "./search.ts";

const FILTER_KEYS = ["lane", "node", "component", "pod", "level", "pattern"] as const;
const NO_LEVEL = LEVELS.indexOf("none");

export const NO_FILTERS: Route = {
  ...Object.fromEntries(FILTER_KEYS.map((key) => [key, undefined])),
  q: undefined,
  regex: undefined,
  range: undefined,
  context: undefined,
};

/** What the route's filters ask for, besides its search and its time. */
export interface Filter {
  lanes: Set<LaneNode>;
  /** The index of the lowest level. */
  least: number;
  isEventsOnly: boolean;
  pattern: number | undefined;
  /** What a picked lane's lines have to mention. */
  mention: RegExp | undefined;
}

/** What the filter depends on. */
export function filterKeysOf(route: Route): unknown[] {
  return FILTER_KEYS.map((key) => route[key]);
}

export function filterOf(bundle: Bundle, route: Route): Filter {
  const picked = bundle.lanes[numberIn(route.lane) ?? -1];
  const words = picked?.lists && "words" in picked.lists ? picked.lists.words : undefined;
  const lanes = [...(picked && !words ? lanesBehind(bundle, picked) : bundle.lanes)].filter((lane) =>
    (["node", "component", "pod"] as const).every((key) => !route[key] || route[key] === lane[key]),
  );
  return {
    lanes: new Set(lanes),
    least: LEVELS.indexOf(route.level as Level),
    isEventsOnly: route.level === "events",
    pattern: numberIn(route.pattern),
    mention: words && new RegExp(`\\b(${words.map(escapeForRegExp).join("|")})([^\\w-]|$)`, "i"),
  };
}

/** Evidence that states no level, as the kernel's often does not, passes any level's filter. */
export function filterEntries({ entries }: Bundle, { lanes, least, isEventsOnly, pattern }: Filter): Entry[] {
  return entries.filter(
    (entry) =>
      (entry.level >= least || (entry.finding && entry.level === NO_LEVEL)) &&
      lanes.has(entry.lane) &&
      (!isEventsOnly || entry.event) &&
      (pattern === undefined || entry.pattern === pattern),
  );
}

export function mentions({ text, event }: Entry, { mention }: Filter): boolean {
  return !mention || mention.test(text) || mention.test(event?.object ?? "");
}

/** The lines of an entry's file, in the file's order. */
export function contextOf({ entries }: Bundle, { path }: Entry): Entry[] {
  return entries.filter((entry) => entry.path === path && isLogLine(entry)).sort((a, b) => a.line - b.line);
}
