import { type Confidence, type Incident, type Phase, type Status } from "../../model/result.ts";
import type { Observation } from "../observe/observation.ts";
import type { Link } from "./link.ts";

/** Another root that could have explained some of the same harm. */
export interface Rival {
  root: Observation;
  /** How far behind it is. */
  margin: number;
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
  /** The resources of its node that could have caused it, and were calm. */
  acquitted?: Incident["ruledOut"];
}

export function membersOf({ roots, links }: Pick<Story, "roots" | "links">): Observation[] {
  return [...roots, ...links.map(({ effect }) => effect)];
}
