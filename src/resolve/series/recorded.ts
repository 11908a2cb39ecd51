import type { Entry } from "../../model/entry.ts";
import type { Identity } from "../../model/identity.ts";
import type { Series } from "../../model/series.ts";
import type { Heading, Recording } from "../../parse/series/recording.ts";
import type { Points, SampleSpool, SamplesTable } from "../../store/sample-files.ts";

/** A recording with where it was found. `identity` is what its path suggests. */
export interface PlacedRecording extends Recording, Pick<Entry, "path" | "bundle" | "ownHost"> {
  identity: Identity;
  /** By its one name, once the nodes are known. */
  node?: string;
  /** The least and the greatest of its times, as written. */
  first: number;
  last: number;
  runs: Run[];
}

/** What one recording holds of a series. */
export interface Run {
  recording: PlacedRecording;
  heading: Heading;
  /** Where its samples wait: a start and a count of numbers for each stretch. */
  stretches: number[];
}

export interface SampleStore {
  spool: SampleSpool;
  samples: SamplesTable;
}

/** The samples of runs that are one series, in UTC and in order. Of two at one time, the earlier run's is kept. */
export type PointsOf = (runs: Run[]) => Points;

/** A series that is ready to be stored. Drafts are made one at a time, so that only one's samples are in memory. */
export type Draft = Omit<Series, "id" | "samples" | "firstTime" | "lastTime" | "path"> & {
  path?: string;
  points: Points;
};
