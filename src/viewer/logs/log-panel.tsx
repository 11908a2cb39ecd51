import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LEVELS } from "../../model/records.ts";
import { counted, formatCount, type Span } from "../../report/format.ts";
import { Whereabouts } from "../drawer.tsx";
import { useSettled } from "../hooks.ts";
import { useKeys } from "../keys.ts";
import { totalOf } from "../parts.ts";
import { adjust, numberIn, spanIn } from "../route.ts";
import { during } from "../sorted.ts";
import { showEntry } from "../targets.ts";
import type { ViewProps } from "../timeline/timeline.tsx";
import { holds } from "../timeline/window.ts";
import type { Entry } from "./entries.ts";
import { EntryDetails } from "./entry-details.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { contextOf, filterEntries, filtersOf, searchOf } from "./filter.ts";
import { Histogram } from "./histogram.tsx";
import { LogList } from "./log-list.tsx";

const ERROR = LEVELS.indexOf("error");

export function LogPanel({
  bundle,
  route,
  clock,
  shown,
  width,
}: ViewProps & { shown: Span | undefined; width: number }): JSX.Element {
  const selected = bundle.entries[numberIn(route.entry) ?? -1];
  const isFile = Boolean(route.context && selected && !selected.event);
  const matches = useMemo(
    () => (isFile ? contextOf(bundle, selected!) : filterEntries(bundle, route)),
    [isFile && selected!.path, ...filtersOf(route)],
  );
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
  const search = isFile ? undefined : searchOf(route);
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
          <FilterBar {...{ bundle, route, clock }} onNextHit={(step) => go(neighbour(step, () => true))()} />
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
          <Tally listed={listed.length} matches={matches.length} held={bundle.heldLines} search={search} />
          {shown && width > 0 && <Histogram entries={matches} {...{ shown, range, width }} />}
        </div>
      )}
      <div class="split">
        {listed.length > 0 ? (
          <LogList
            entries={listed}
            search={search instanceof Error ? undefined : search}
            hasNodes={bundle.roots.filter(({ node }) => node).length > 1}
            {...{ selected, at, isFile, clock }}
            onSelect={select}
          />
        ) : (
          <p class="empty">
            {matches.length > 0 ? "Nothing in this range of time." : "No line or event in this report matches."}
          </p>
        )}
        {selected && <EntryDetails entry={selected} clock={clock} isFile={isFile} />}
      </div>
    </section>
  );
}

interface TallyProps {
  listed: number;
  matches: number;
  held: number;
  search: RegExp | Error | undefined;
}

function Tally({ listed, matches, held, search }: TallyProps): JSX.Element {
  const total = totalOf("logs");
  const share = `${formatCount(held)} of ${counted(total, "log line")}`;
  return (
    <div class="tally" role="status">
      {search instanceof Error ? (
        <p class="bad">{search.message}</p>
      ) : (
        <p>
          <b>{search ? counted(listed, "hit") : counted(listed, "entry", "entries")}</b>
          {matches > listed && (
            <>
              {" here, "}
              <button type="button" class="link" onClick={() => adjust({ window: "all", range: undefined })}>
                {formatCount(matches)} in all
              </button>
            </>
          )}
        </p>
      )}
      {held < total && (
        <p class={search ? "doubtful" : "aside"}>
          {search ? `Searched only the ${share} held here` : `This report holds ${share}`}
        </p>
      )}
    </div>
  );
}
