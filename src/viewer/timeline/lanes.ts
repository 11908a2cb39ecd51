import { counted, type Span } from "../../report/format.ts";
import { RANKS, type Lane, type Mark, type TimelineData } from "../../report/report-data.ts";
import { compareNames } from "../sorted.ts";

/** Fewer bystanders than this are not worth a fold of their own. */
const FEWEST_FOLDED = 4;

export interface Cell extends Span {
  lines: number;
  warnings: number;
  errors: number;
}

export interface LaneMark extends Omit<Mark, "type"> {
  type: Mark["type"] | "Normal" | "Warning";
  entry?: number;
}

export interface LaneNode extends Omit<Lane, "parent" | "cells" | "marks"> {
  id: number;
  parent: LaneNode | undefined;
  children: LaneNode[];
  cells: Cell[];
  marks: LaneMark[];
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

export function growLanes({ lanes: flat, buckets }: TimelineData): Lanes {
  const lanes: LaneNode[] = [];
  const roots: LaneNode[] = [];
  for (const [id, lane] of flat.entries()) {
    const parent = lanes[lane.parent];
    const { node, component } = parent ?? {};
    const grown: LaneNode = {
      ...lane,
      node,
      component,
      id,
      parent,
      children: [],
      cells: cellsOf(lane.cells ?? [], buckets),
      marks: lane.marks ?? [],
    };
    if (lane.type === "node" || lane.type === "component" || lane.type === "pod") grown[lane.type] = lane.label;
    lanes.push(grown);
    (parent?.children ?? roots).push(grown);
  }
  for (const siblings of [roots, ...lanes.map(({ children }) => children)]) {
    siblings.sort((a, b) => a.rank - b.rank || compareNames(a.label, b.label));
  }
  for (const lane of roots) if (isInvolved(lane)) openOnInvolved(lane, lanes);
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

/** Opens a node on the components that took part in an incident, with all its others in one fold. */
function openOnInvolved(host: LaneNode, lanes: LaneNode[]): void {
  const involved = host.children.filter(isInvolved);
  const others = host.children.slice(involved.length);
  host.open = involved.length > 0;
  if (!host.open || others.length < FEWEST_FOLDED) return;
  const label = counted(others.length, "other component");
  const fold: LaneNode = {
    id: lanes.length,
    type: "group",
    label,
    rank: RANKS.last,
    parent: host,
    children: others,
    cells: [],
    marks: [],
    node: host.node,
  };
  for (const other of others) other.parent = fold;
  host.children = [...involved, fold];
  lanes.push(fold);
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
