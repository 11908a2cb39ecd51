import type { JSX } from "preact";
import { counted, formatCount } from "../../report/format.ts";
import { adjust } from "../route.ts";
import type { Held } from "./held.ts";
import type { Search } from "./search.ts";

interface TallyProps {
  /** How many match within the time in sight, and in all. */
  listed: number;
  matches: number;
  /** The selected entry's index among all matches, or -1. */
  position: number;
  search: Search;
}

export function Tally({ listed, matches, position, search }: TallyProps): JSX.Element {
  if (search instanceof Error || search === "pending")
    return (
      <p class={search === "pending" ? "tally" : "tally bad"} role="status">
        {search === "pending" ? "Searching…" : search.message}
      </p>
    );
  return (
    <p class="tally" role="status">
      {search && position >= 0 && `${formatCount(position + 1)} of ${formatCount(matches)} · `}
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
  );
}

interface HeldNoteProps {
  held: Held;
  /** Whether a search looks through these lines, so that it cannot be said how many of the others would match. */
  isSearched: boolean;
  command: string;
}

export function HeldNote({ held: { count, missing, isExact }, isSearched, command }: HeldNoteProps): JSX.Element {
  const share = `${formatCount(count)} of ${isExact ? "" : "at most "}${counted(count + missing, "log line")}`;
  return (
    <p class={missing > 0 ? "held doubtful" : "held aside"}>
      <span>
        {isSearched ? `Searched the ${share} held` : `${share} held`} for this filter and time.
        {missing > 0 && " For the rest:"}
      </span>
      {missing > 0 && <code>{command}</code>}
    </p>
  );
}
