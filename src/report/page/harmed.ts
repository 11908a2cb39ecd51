// The view of `why` for each workload and node that an incident harmed.
import type { Health } from "../../model/health.ts";
import { distinct } from "../../model/lists.ts";
import { toldTitle } from "../../model/past-tense.ts";
import type { Incident } from "../../model/result.ts";
import { answerWhy, type Answer } from "../../query/why/answer.ts";
import type { MappedPart } from "../../query/why/dependency-map.ts";
import { partsNamed } from "../../query/why/find-part.ts";
import { cutQuote } from "../quote-cutting.ts";
import { describeUnavailable, partLabel } from "../why.ts";

/** A wide outage tells the same story of each victim, and the command answers for any other. */
const MOST_HARMED = 12;
const MOST_BOXES = 40;

export function answersForHarmed(health: Health, incidents: Incident[]): Answer[] {
  const affected = incidents.filter(({ phase }) => phase === undefined).flatMap((incident) => incident.affected);
  const parts = distinct(affected.slice(0, 2 * MOST_HARMED).map((entity) => partsNamed(health, entity)[0]));
  const answers = parts.slice(0, MOST_HARMED).map((part) => answerWhy(health, part));
  const explained = answers.filter(({ chains }) => chains.length > 0);
  // The victim that is furthest from the culprit is what users saw, and its map shows the most.
  const isLive = ({ at }: Answer): number => Number(at === undefined);
  const stepsOf = ({ chains }: Answer): number => chains[0]!.steps.length;
  return explained.sort((left, right) => isLive(right) - isLive(left) || stepsOf(right) - stepsOf(left));
}

/** `room` is shared by the whole tree, so that a map stays small however it branches. */
function boxOf(part: MappedPart, room: { boxes: number }): object {
  const { kind, name, relation, health, shownBy } = part;
  const shown = part.dependencies.slice(0, Math.max(0, room.boxes));
  room.boxes -= shown.length;
  return {
    kind,
    name,
    relation,
    health,
    tone: health.replace(" ", "-"),
    hint: [partLabel(part), shownBy].filter(Boolean).join(": "),
    omitted: part.omitted + part.dependencies.length - shown.length,
    dependencies: shown.map((each) => boxOf(each, room)),
  };
}

export function harmedView(answer: Answer, yearKnown: boolean, characters: number): object {
  return {
    label: partLabel(answer.subject),
    summary: answer.summary,
    unavailable: describeUnavailable(answer, yearKnown),
    steps: answer.chains[0]!.steps.map(({ title, status, evidence: [quote] }) => ({
      title: toldTitle({ title, status }),
      quote: quote && cutQuote(quote, characters),
    })),
    map: boxOf(answer.map, { boxes: MOST_BOXES }),
  };
}
