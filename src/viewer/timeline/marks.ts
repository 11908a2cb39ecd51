import type { LaneMark } from "./lanes.ts";

interface Shape {
  /** SVG path data that starts at the top of the row, above the mark's time. */
  path: string;
  /** Names of the theme's colours. */
  fill: string;
  stroke: string;
  /** What the legend calls it. */
  name: string;
}

const PENNANT = "m-3.5 1h7l-3.5 6z";
const DELTA = "m0 7l5.5 10h-11z";

/** The later ones are drawn over the earlier. */
export const MARK_SHAPES: Record<LaneMark["type"], Shape> = {
  Normal: { path: PENNANT, fill: "line-strong", stroke: "surface", name: "Event" },
  Warning: { path: PENNANT, fill: "warn", stroke: "surface", name: "Warning event" },
  restart: { path: "m-3 9l6 7m0-7l-6 7", fill: "ink", stroke: "ink", name: "Container ended" },
  start: { path: "m-2.5 8.5l6 4l-6 4z", fill: "ink", stroke: "surface", name: "Container started again" },
  lost: { path: "m-.5 6h1v13h-1z", fill: "root", stroke: "root", name: "Lease lost" },
  clock: { path: "m0 4l4 6h-8l4 6", fill: "surface", stroke: "ink", name: "Clock jumped" },
  boot: { path: "m0 23v-20l8 3.5l-8 3.5", fill: "ink", stroke: "ink", name: "Boot" },
  change: { path: DELTA, fill: "surface", stroke: "link", name: "Change" },
  trigger: { path: DELTA, fill: "link", stroke: "link", name: "The change that set off an incident" },
  unexplained: { path: "m-3 9.5h6v6h-6z", fill: "surface", stroke: "warn", name: "Evidence outside any incident" },
  effect: { path: "m0 9a3.5 3.5 0 1 0 .01 0z", fill: "surface", stroke: "effect", name: "Evidence of an effect" },
  root: { path: "m0 7l5.5 5.5l-5.5 5.5l-5.5-5.5z", fill: "root", stroke: "surface", name: "Evidence of a cause" },
};

export const MARK_ORDER = Object.keys(MARK_SHAPES) as LaneMark["type"][];
