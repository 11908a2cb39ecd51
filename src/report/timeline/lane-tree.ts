import type { Identity } from "../../model/identity.ts";
import { RANKS, type Bar, type Lane, type Mark } from "../report-data.ts";

const MOST_PER_LANE = 300;
const TOP = -1;

/** Grows as lanes are asked for. Once it is full, what has no lane yet shares one, so ask for the important ones first. */
export class LaneTree {
  readonly lanes: Lane[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #capacity: number;
  readonly #nodesOfPods = new Map<string, string>();
  overflowed = false;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get isFull(): boolean {
    return this.lanes.length >= this.#capacity;
  }

  at(index: number): Lane {
    return this.lanes[index]!;
  }

  add(lane: Lane): number {
    return this.lanes.push(lane) - 1;
  }

  group(label: string, rank: number): number {
    return this.#named(TOP, "group", label, rank);
  }

  child(parent: number, type: Lane["type"], label: string, rank = RANKS.usual): number {
    if (!this.isFull || this.#indexes.has(keyOf(parent, type, label))) return this.#named(parent, type, label, rank);
    this.overflowed = true;
    if (parent !== TOP) return parent;
    return this.group("Everything else", RANKS.last);
  }

  node(name: string | undefined): number {
    return name === undefined ? this.group("Node not named", RANKS.usual) : this.child(TOP, "node", name);
  }

  speaker({ node, component, namespace, pod, container }: Identity): number {
    const podName = [namespace, pod].filter(Boolean).join("/");
    // A pod's log, object and events may each spell its node differently, or not at all.
    if (pod && node && !this.#nodesOfPods.has(podName)) this.#nodesOfPods.set(podName, node);
    const host = this.node((pod && this.#nodesOfPods.get(podName)) ?? node);
    const program = this.child(host, "component", component ?? container ?? "unnamed log");
    return pod ? this.child(program, "pod", podName) : program;
  }

  /** Moves a lane and its ancestors forward, to this rank at least. */
  promote(index: number, rank: number): void {
    for (let lane = this.lanes[index]; lane; lane = this.lanes[lane.parent]) lane.rank = Math.min(lane.rank, rank);
  }

  addBars(index: number, bars: Bar[]): void {
    if (bars.length > 0) this.at(index).bars = [...(this.at(index).bars ?? []), ...bars].slice(-MOST_PER_LANE);
  }

  addMark(index: number, mark: Mark): void {
    const marks = (this.at(index).marks ??= []);
    if (marks.length < MOST_PER_LANE) marks.push(mark);
  }

  #named(parent: number, type: Lane["type"], label: string, rank: number): number {
    const key = keyOf(parent, type, label);
    const index = this.#indexes.get(key) ?? this.add({ parent, type, label, rank });
    this.#indexes.set(key, index);
    return index;
  }
}

function keyOf(parent: number, type: string, label: string): string {
  return `${parent} ${type} ${label}`;
}
