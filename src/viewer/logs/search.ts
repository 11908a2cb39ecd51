import { useEffect, useMemo, useState } from "preact/hooks";
import type { Route } from "../route.ts";
import type { Entry } from "./entries.ts";

/** Gives the first hit in an entry's text. */
export type HitFinder = (entry: Entry) => string | undefined;

/** `pending` while a regular expression is being tried. An Error says why it cannot be. */
export type Search = HitFinder | "pending" | Error | undefined;

export function escapeForRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** All that the worker runs, so it uses nothing around it. It answers with each text's first hit. */
function serveSearches(): void {
  let texts: string[] = [];
  onmessage = ({ data }: MessageEvent<string[] | RegExp>) => {
    if (Array.isArray(data)) texts = data;
    else postMessage(texts.map((text) => data.exec(text)?.[0]));
  };
}

let idle: Worker | undefined;

/** An expression can take hours, and only a worker can be stopped. Returns the function that gives the search up. */
function searchApart(entries: Entry[], expression: RegExp, done: (search: Search) => void): () => void {
  const worker = idle ?? new Worker(URL.createObjectURL(new Blob([`(${serveSearches})()`])));
  if (!idle) worker.postMessage(entries.map(({ text }) => text));
  idle = undefined;
  worker.onmessage = ({ data: hits }: MessageEvent<(string | undefined)[]>) => {
    idle = worker;
    done(({ id }) => hits[id]);
  };
  worker.onerror = () => done(new Error("The browser could not run this search."));
  worker.postMessage(expression);
  return () => void (idle !== worker && worker.terminate());
}

function expressionOf({ q, regex }: Route): RegExp | Error | undefined {
  if (!q) return undefined;
  try {
    // A leading `.*` finds nothing more, and is tried again from each character of each line.
    return new RegExp(regex ? q.replace(/^\.\*\??(?=.)/, "") : escapeForRegExp(q), "i");
  } catch (error) {
    return error as Error;
  }
}

/** The route's search, which ignores case. */
export function useSearch(entries: Entry[], route: Route): Search {
  const expression = useMemo(() => expressionOf(route), [route.q, route.regex]);
  const [answer, setAnswer] = useState<{ to: RegExp; search: Search }>();
  useEffect(() => {
    if (!route.regex || !(expression instanceof RegExp)) return undefined;
    return searchApart(entries, expression, (search) => setAnswer({ to: expression, search }));
  }, [expression]);
  return useMemo(() => {
    if (!(expression instanceof RegExp)) return expression;
    if (route.regex) return answer?.to === expression ? answer.search : "pending";
    return ({ text }) => expression.exec(text)?.[0];
  }, [expression, answer]);
}
