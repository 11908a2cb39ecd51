import { counted, type Span } from "../../report/format.ts";
import type { MetricData } from "../../report/metrics/trace.ts";
import { nodeNameShortener } from "../../report/node-names.ts";
import { RANKS, type Lane, type Mark, type TimelineData } from "../../report/report-data.ts";
import { compareNames } from "../sorted.ts";

/** Fewer lanes than this are not worth a fold of their own. */
const FEWEST_FOLDED = 4;
const UNFOLDED_FINDINGS = 6;

export interface Cell extends Span {
  lines: number;
  warnings: number;
  errors: number;
}

export interface LaneMark extends Omit<Mark, "type"> {
  type: Mark["type"] | "Normal" | "Warning";
  entry?: number;
}

export interface LaneNode extends Omit<Lane, "parent" | "cells" | "marks" | "metric"> {
  id: number;
  /** Its label where room is short. */
  name: string;
  parent: LaneNode | undefined;
  children: LaneNode[];
  cells: Cell[];
  marks: LaneMark[];
  metric?: MetricData;
  /** The labels of the lanes of these types that it stands in, itself included. */
  node?: string;
  component?: string;
  pod?: string;
}

export interface Lanes {
  lanes: LaneNode[];
  roots: LaneNode[];
}

export interface Row {
  lane: LaneNode;
  depth: number;
  isOpen: boolean;
}

export function growLanes({ lanes: flat, buckets }: TimelineData, metrics: MetricData[] = []): Lanes {
  const lanes: LaneNode[] = [];
  const roots: LaneNode[] = [];
  const shorten = nodeNameShortener(flat.filter(({ type }) => type === "node").map(({ label }) => label));
  for (const [id, lane] of flat.entries()) {
    const parent = lanes[lane.parent];
    const { node, component, pod } = parent ?? {};
    const grown: LaneNode = {
      ...lane,
      node,
      component,
      pod,
      id,
      name: shorten(lane.label),
      parent,
      children: [],
      cells: cellsOf(lane.cells ?? [], buckets),
      marks: lane.marks ?? [],
      metric: metrics[lane.metric ?? -1],
    };
    if (lane.type === "node" || lane.type === "component" || lane.type === "pod") grown[lane.type] = lane.label;
    if (lane.type === "container") grown.component = lane.label;
    lanes.push(grown);
    (parent?.children ?? roots).push(grown);
  }
  for (const siblings of [roots, ...lanes.map(({ children }) => children)]) {
    siblings.sort((a, b) => a.rank - b.rank || compareNames(a.label, b.label));
  }
  for (const lane of roots) {
    if (lane.type === "incident") foldAfter(UNFOLDED_FINDINGS, lane, "more effect", lanes);
    const involved = isInvolved(lane) ? lane.children.filter(isInvolved).length : 0;
    if (involved === 0) continue;
    lane.open = true;
    foldAfter(involved, lane, "other component", lanes);
  }
  const hosts = roots.filter(({ type, children }) => type === "node" || children[0]?.type === "component");
  if (hosts.length === 1) hosts[0]!.open = true;
  return { lanes, roots };
}

function cellsOf(numbers: number[], { coarse, fine, focusStart, focusEnd }: TimelineData["buckets"]): Cell[] {
  const cells: Cell[] = [];
  for (let index = 0, start = 0; index < numbers.length; index += 4) {
    start += numbers[index]! * fine;
    const end = start + (start >= focusStart && start < focusEnd ? fine : coarse);
    cells.push({ start, end, lines: numbers[index + 1]!, warnings: numbers[index + 2]!, errors: numbers[index + 3]! });
  }
  return cells;
}

function isInvolved({ rank }: LaneNode): boolean {
  return rank === RANKS.accused || rank === RANKS.involved;
}

/** Puts all but a lane's first children into one closed lane, so that the lanes after it stay in sight. */
function foldAfter(count: number, parent: LaneNode, noun: string, lanes: LaneNode[]): void {
  const others = parent.children.slice(count);
  if (others.length < FEWEST_FOLDED) return;
  const label = counted(others.length, noun);
  const fold: LaneNode = {
    id: lanes.length,
    type: "group",
    label,
    name: label,
    rank: RANKS.last,
    parent,
    children: others,
    cells: [],
    marks: [],
    node: parent.node,
  };
  for (const other of others) other.parent = fold;
  parent.children = [...parent.children.slice(0, count), fold];
  lanes.push(fold);
}

/** Adds a lane that has no row, for entries that belong to none. */
export function hiddenLane(lanes: LaneNode[]): LaneNode {
  const empty = { parent: undefined, children: [], cells: [], marks: [] };
  lanes.push({ id: lanes.length, type: "group", label: "", name: "", rank: RANKS.last, ...empty });
  return lanes.at(-1)!;
}

export function ancestorsOf({ parent }: LaneNode): LaneNode[] {
  return parent ? [...ancestorsOf(parent), parent] : [];
}

/** The rows of the tree. `toggled` lanes are open if they start closed, and the reverse. A name to find opens the way to it. */
export function rowsOf(roots: LaneNode[], toggled: Set<number>, name: string): Row[] {
  const rowsBelow = (lane: LaneNode, depth: number, wanted: string): Row[] => {
    const isFound = lane.label.toLowerCase().includes(wanted);
    const isOpen = lane.children.length > 0 && (!isFound || Boolean(lane.open) !== toggled.has(lane.id));
    const below = isOpen ? lane.children.flatMap((child) => rowsBelow(child, depth + 1, isFound ? "" : wanted)) : [];
    return isFound || below.length > 0 ? [{ lane, depth, isOpen }, ...below] : [];
  };
  return roots.flatMap((lane) => rowsBelow(lane, 0, name.toLowerCase()));
}
