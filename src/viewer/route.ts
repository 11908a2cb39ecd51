// The whole view lives in the address's hash, so that a link to it can be pasted on a ticket.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Span } from "../report/format.ts";

type TimelineKey = "window" | "range" | "at" | "zone" | "lane" | "folds" | "lanes" | "top";
type LogKey = "node" | "component" | "pod" | "level" | "q" | "regex" | "pattern" | "entry" | "cited" | "context";
type TableKey = "filter" | "where" | "sort" | "row";
/** These name something to show, and are replaced by the view that shows it. */
type TargetKey = "finding" | "quote" | "event" | "line";

export type Route = Partial<Record<"view" | "document" | TimelineKey | LogKey | TableKey | TargetKey, string>>;

/** Browsers refuse to rewrite the address at the rate of a drag. */
const WRITE_DELAY_MS = 120;

let current = readHash();
let pendingWrite: number | undefined;
const listeners = new Set<(route: Route) => void>();

function readHash(): Route {
  return location.hash.includes("=") ? Object.fromEntries(new URLSearchParams(location.hash.slice(1))) : {};
}

function publish(route: Route): void {
  clearTimeout(pendingWrite);
  current = route;
  for (const listener of listeners) listener(route);
}

addEventListener("hashchange", () => publish(readHash()));

export function useRoute(): Route {
  const [route, setRoute] = useState(current);
  useLayoutEffect(() => {
    listeners.add(setRoute);
    setRoute(current);
    return () => void listeners.delete(setRoute);
  }, []);
  return route;
}

export function linkTo(route: Route): string {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value))}`;
}

/** Changes the view without a step in the browser's history. */
export function adjust(changes: Route): void {
  const before = location.hash;
  publish({ ...current, ...changes });
  pendingWrite = setTimeout(() => {
    if (location.hash === before) history.replaceState(null, "", linkTo(current));
  }, WRITE_DELAY_MS);
}

/** Changes the view by a step that the browser's Back undoes. */
export function jump(changes: Route): void {
  history.replaceState(null, "", linkTo(current));
  publish({ ...current, ...changes });
  history.pushState(null, "", linkTo(current));
}

export function numberIn(text: string | undefined): number | undefined {
  return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

export function spanIn(text: string | undefined): Span | undefined {
  const [start, end] = (text ?? "").split("_").map(numberIn);
  return start !== undefined && end !== undefined && start < end ? { start, end } : undefined;
}

export function spanText({ start, end }: Span): string {
  return [start, end].map((time) => time.toFixed(end - start < 10_000 ? 3 : 0)).join("_");
}
