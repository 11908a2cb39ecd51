import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LEVELS } from "../../model/records.ts";
import type { Span } from "../../report/format.ts";
import { quoteAt } from "../bundle.ts";
import { Whereabouts } from "../drawer.tsx";
import { useSettled } from "../hooks.ts";
import { useKeys } from "../keys.ts";
import { adjust, numberIn, spanIn } from "../route.ts";
import { during } from "../sorted.ts";
import { showEntry } from "../targets.ts";
import type { ViewProps } from "../timeline/timeline.tsx";
import { holds } from "../timeline/window.ts";
import { logsCommand } from "./command.ts";
import { isLogLine, type Entry } from "./entries.ts";
import { EntryDetails } from "./entry-details.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { contextOf, filterEntries, filterKeysOf, filterOf, mentions } from "./filter.ts";
import { heldOf } from "./held.ts";
import { Histogram } from "./histogram.tsx";
import { LogList } from "./log-list.tsx";
import { useSearch } from "./search.ts";
import { HeldNote, Tally } from "./tally.tsx";

const ERROR = LEVELS.indexOf("error");

export function LogPanel({
  bundle,
  route,
  clock,
  shown,
  width,
}: ViewProps & { shown: Span | undefined; width: number }): JSX.Element {
  const selected = bundle.entries[numberIn(route.entry) ?? -1];
  const isFile = Boolean(route.context && selected && isLogLine(selected));
  const filter = useMemo(() => filterOf(bundle, route), filterKeysOf(route));
  const passing = useMemo(() => filterEntries(bundle, filter), [filter]);
  const search = useSearch(bundle.entries, route);
  const findHit = typeof search === "function" && !isFile ? search : undefined;
  const matches = useMemo(() => {
    if (isFile) return contextOf(bundle, selected!);
    if (search && !findHit) return [];
    return passing.filter((entry) => mentions(entry, filter) && (!findHit || findHit(entry) !== undefined));
  }, [isFile && selected!.path, passing, search]);
  const cited = quoteAt(bundle, route.cited ?? "");
  const range = spanIn(route.range);
  // With all time in sight, the entries that have no time are listed too.
  const inSight = shown === bundle.bounds ? undefined : shown;
  // The list waits for a drag to pause, which leaves each frame to the lanes.
  const settled = useSettled(inSight, [inSight?.start, inSight?.end]);
  const span = isFile ? undefined : (range ?? settled);
  const listed = useMemo(
    () => (span ? during(matches, span.start, span.end) : matches),
    [matches, span?.start, span?.end],
  );
  const held = useMemo(
    () => heldOf(bundle, filter, span, span ? during(passing, span.start, span.end) : passing),
    [passing, span?.start, span?.end],
  );
  const at = numberIn(route.at) ?? (search || range ? undefined : bundle.focus?.start);

  const select = (entry: Entry): void =>
    adjust({ range: range && holds(range, entry.time) ? route.range : undefined, ...showEntry(bundle, route, entry) });
  const neighbour = (step: 1 | -1, isWanted: (entry: Entry) => boolean): Entry | undefined => {
    const order = (entry: Entry): number => (isFile ? entry.line : selected ? entry.id : entry.time);
    const here = selected ? order(selected) : Math.max(at ?? 0, span?.start ?? 0) - step;
    const isNext = (entry: Entry): boolean => (order(entry) - here) * step > 0 && isWanted(entry);
    return step > 0 ? matches.find(isNext) : matches.findLast(isNext);
  };
  const [previousError, nextError] = ([-1, 1] as const).map((step) => neighbour(step, ({ level }) => level >= ERROR));
  const go = (entry: Entry | undefined) => (): void => entry && select(entry);
  const toHit = (step: 1 | -1): void => go(neighbour(step, () => true) ?? matches.at(step > 0 ? 0 : -1))();
  useKeys({ n: go(nextError), p: go(previousError) });

  return (
    <section class="logs" aria-label="Logs">
      <div class="toolbar">
        {isFile ? (
          <>
            <button type="button" onClick={() => adjust({ context: undefined, lane: undefined })}>
              ← All logs at this moment
            </button>
            <Whereabouts path={selected!.path} />
          </>
        ) : (
          <FilterBar {...{ bundle, route, clock }} onNextHit={toHit} />
        )}
        <div class="joined last">
          <button
            type="button"
            aria-label="Previous error"
            title="Previous error (P)"
            disabled={!previousError}
            onClick={go(previousError)}
          >
            ↑
          </button>
          <button type="button" title="Next error (N)" disabled={!nextError} onClick={go(nextError)}>
            ↓ Next error
          </button>
        </div>
      </div>
      {!isFile && (
        <div class="ruler">
          <Tally
            listed={listed.length}
            matches={matches.length}
            position={selected ? matches.indexOf(selected) : -1}
            search={search}
          />
          {shown && width > 0 && <Histogram entries={matches} {...{ shown, range, width }} />}
        </div>
      )}
      {!isFile && !filter.isEventsOnly && (
        <HeldNote
          held={held}
          isSearched={Boolean(search ?? filter.mention)}
          command={logsCommand(bundle, route, filter, span)}
        />
      )}
      <div class="split">
        {listed.length > 0 ? (
          <LogList
            entries={listed}
            findHit={findHit}
            hasNodes={bundle.roots.filter(({ node }) => node).length > 1}
            {...{ selected, at, isFile, clock }}
            onSelect={select}
          />
        ) : (
          <p class="empty">
            {search && !findHit ? "" : whyEmpty(matches.length > 0, held.missing > 0 && !filter.isEventsOnly)}
          </p>
        )}
        {selected && (
          <EntryDetails
            entry={selected}
            cited={cited && bundle.quoted.get(cited) === selected ? cited : undefined}
            clock={clock}
            isFile={isFile}
          />
        )}
      </div>
    </section>
  );
}

function whyEmpty(hasOthers: boolean, areSomeMissing: boolean): string {
  if (areSomeMissing) return "Nothing that this report holds matches here. The bundle has lines that were left out.";
  return hasOthers ? "Nothing in this range of time." : "No log line, event or quote matches.";
}
