import { type Confidence, type Incident, type Phase, type Status } from "../../model/result.ts";
import type { SeenChange } from "../changes/change.ts";
import type { Observation } from "../observe/observation.ts";
import type { Link } from "./link.ts";
import type { CHANGE_STANDINGS } from "./weights.ts";

/** Another root that could have explained some of the same harm. */
export interface Rival {
  root: Observation;
  /** How far behind it is. */
  margin: number;
}

/** The change that set an incident off. */
export interface Trigger {
  change: SeenChange;
  way: keyof typeof CHANGE_STANDINGS;
  /** It set the very field, value or file that the diagnosis names. */
  touchesTheFault: boolean;
  score: number;
}

/** An incident: one root, each time that it did harm, and all that followed. */
export interface Story {
  /** Bouts of one claim. */
  roots: [Observation, ...Observation[]];
  links: Link[];
  harms: Observation[];
  start?: number;
  end?: number;
  status: Status;
  phase?: Phase;
  confidence: Confidence;
  confidenceReason: string;
  /** Closest first. */
  rivals: Rival[];
  /** Set where a change is itself the root. */
  trigger?: Trigger;
  /** The resources of its node that could have caused it, and were calm. */
  acquitted?: Incident["ruledOut"];
}

export function membersOf({ roots, links }: Pick<Story, "roots" | "links">): Observation[] {
  return [...roots, ...links.map(({ effect }) => effect)];
}
