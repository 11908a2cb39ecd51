import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { FilterChip } from "../filter-chip.tsx";
import { useKeys } from "../keys.ts";
import { adjust, numberIn, spanIn, type Route } from "../route.ts";
import { compareNames } from "../sorted.ts";
import type { ViewProps } from "../timeline/timeline.tsx";

const LEVEL_CHOICES = { "": "All levels", warning: "Warnings and errors", error: "Errors", events: "Events only" };

export function FilterBar({
  bundle,
  route,
  clock,
  onNextHit,
}: ViewProps & { onNextHit(step: 1 | -1): void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => field.current!.select() });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Enter") onNextHit(event.shiftKey ? -1 : 1);
    if (event.key !== "Escape") return;
    // A browser would empty the field instead.
    event.preventDefault();
    field.current!.blur();
    document.querySelector<HTMLElement>(".entries")?.focus();
  };
  const namesOf = (key: "node" | "component"): string[] =>
    [
      ...new Set(
        bundle.lanes.flatMap((lane) =>
          key === "node" || lane.children.length === 0 || lane.cells.length > 0 ? (lane[key] ?? []) : [],
        ),
      ),
    ].sort(compareNames);
  const choices = useMemo(
    () =>
      (["node", "component"] as const).map((key) => ({
        key,
        options: namesOf(key).map((name) => <option key={name}>{name}</option>),
      })),
    [],
  );
  const range = spanIn(route.range);
  const chips: [keyof Route, string | undefined][] = [
    ["lane", bundle.lanes[numberIn(route.lane) ?? -1]?.label],
    ["pod", route.pod],
    ["pattern", bundle.patterns[numberIn(route.pattern) ?? -1]?.template],
    ["range", range && clock.span(range)],
  ];
  return (
    <>
      <div class="joined search">
        <input
          ref={field}
          type="search"
          aria-label="Search the logs"
          placeholder="Search the logs"
          spellcheck={false}
          value={route.q ?? ""}
          onInput={(event) => adjust({ q: event.currentTarget.value })}
          onKeyDown={onKeyDown}
        />
        <button
          type="button"
          aria-label="Regular expression"
          title="Regular expression"
          aria-pressed={Boolean(route.regex)}
          onClick={() => adjust({ regex: route.regex ? undefined : "1" })}
        >
          .*
        </button>
      </div>
      {choices.map(
        ({ key, options }) =>
          (options.length > 1 || route[key]) && (
            <select
              key={key}
              aria-label={`Filter by ${key}`}
              value={route[key] ?? ""}
              onChange={(event) => adjust({ [key]: event.currentTarget.value })}
            >
              <option value="">All {key}s</option>
              {options}
            </select>
          ),
      )}
      <select
        aria-label="Filter by level"
        value={route.level ?? ""}
        onChange={(event) => adjust({ level: event.currentTarget.value })}
      >
        {Object.entries(LEVEL_CHOICES).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {chips.map(
        ([key, label]) => label && <FilterChip key={key} label={label} onRemove={() => adjust({ [key]: undefined })} />,
      )}
    </>
  );
}
