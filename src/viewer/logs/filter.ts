import { LEVELS, type Level } from "../../model/records.ts";
import { lanesBehind, type Bundle } from "../bundle.ts";
import { numberIn, type Route } from "../route.ts";
import type { Entry } from "./entries.ts";

const FILTER_KEYS = ["lane", "node", "component", "pod", "level", "pattern", "q", "regex"] as const;

export const NO_FILTERS: Route = {
  ...Object.fromEntries(FILTER_KEYS.map((key) => [key, undefined])),
  range: undefined,
  context: undefined,
};

/** What the filtered entries depend on. */
export function filtersOf(route: Route): unknown[] {
  return FILTER_KEYS.map((key) => route[key]);
}

/** The search ignores case. An Error says why a regular expression is not one. */
export function searchOf({ q, regex }: Route): RegExp | Error | undefined {
  if (!q) return undefined;
  try {
    return new RegExp(regex ? q : q.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
  } catch (error) {
    return error as Error;
  }
}

/** The entries of all times that pass the route's filters. */
export function filterEntries(bundle: Bundle, route: Route): Entry[] {
  const search = searchOf(route);
  if (search instanceof Error) return [];
  const picked = bundle.lanes[numberIn(route.lane) ?? -1];
  const behind = picked && lanesBehind(bundle, picked);
  // A lane of states, such as a lease's, has no lines of its own, and picking it should not empty the list.
  const isMute = behind && !bundle.entries.some(({ lane }) => behind.has(lane));
  const lanes = new Set(
    [...(behind && !isMute ? behind : bundle.lanes)].filter((lane) =>
      (["node", "component", "pod"] as const).every((key) => !route[key] || route[key] === lane[key]),
    ),
  );
  const [least, pattern] = [LEVELS.indexOf(route.level as Level), numberIn(route.pattern)];
  return bundle.entries.filter(
    (entry) =>
      entry.level >= least &&
      lanes.has(entry.lane) &&
      (route.level !== "events" || entry.event) &&
      (pattern === undefined || entry.pattern === pattern) &&
      (!search || search.test(entry.text)),
  );
}

/** The lines of an entry's file, in the file's order. */
export function contextOf({ entries }: Bundle, { path }: Entry): Entry[] {
  return entries.filter((entry) => entry.path === path && !entry.event).sort((a, b) => a.line - b.line);
}
