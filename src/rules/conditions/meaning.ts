import type { Role } from "../../kube/roles.ts";
import { MINUTE } from "../../model/durations.ts";
import type { Mechanism, Scope } from "../signal.ts";

export interface Effect extends Mechanism {
  /** It also explains a finding that names a cause of its own: a slow disk is why etcd waits for its disk. */
  goesDeeper?: boolean;
  /** It follows only now and then, so it is never assumed as a step to something else. */
  onlyIfSeen?: true;
}

/** How much of the cluster a harm takes away. */
export const BREADTH = { workload: 1, service: 3, node: 10, cluster: 20 } as const;

/** All that the diagnosis knows of one condition. */
export interface Meaning {
  says: string;
  /** Whose state it is. */
  of: "workload" | "node" | "cluster";
  /** The programs that it holds without. The first is the one to look at. */
  providedBy?: Role[];
  /** The program whose log or state would show it, if not the one that provides against it. */
  shownBy?: Role;
  effects?: Effect[];
  /** Set if a user would complain of it. */
  harm?: {
    breadth: keyof typeof BREADTH;
    /** Seconds of it matter. Any other harm has to last for minutes, or to show in an object's state. */
    atOnce?: true;
    /** Worth telling after it has passed, whatever caused it. */
    memorable?: true;
    /** One client's complaint of it is no harm while that client is ready. */
    tolerable?: true;
  };
  /** What is counted, and what is said of it: "3 pods crashing". Without a noun, its duration is given. */
  impact?: [noun: string | undefined, what: string];
  /** How several findings of it are told as one: "5 workloads crash". */
  crowd?: [noun: string, what: string];
  /** `backs-off`: retried ever more rarely. `comes-and-goes`: a host at one of its limits fails only now and then. */
  pace?: "backs-off" | "comes-and-goes";
  /** It is logged when the slow operation ends, which can be after its effects were. */
  reportedLate?: true;
  /** The state that shows it to be over. */
  disprovedBy?: "scheduled" | "started" | "ready" | "created" | "node-ready" | "free-space" | "serving";
  /** A workload does not serve while it holds. */
  stopsServing?: true;
  /** A workload still serves while it holds, but those who call it wait. */
  delaysCallers?: true;
  /** Pods stay ready while it holds, so that they are is no evidence against it. */
  whileReady?: true;
  /** It would be seen if it held, and so much leads to it that assuming it would join anything to anything. */
  neverAssumed?: true;
  /** Too grave to be assumed as a step, unless a rule claims it. */
  grave?: true;
  /** It passes over pods that use the host's network. */
  onPodNetwork?: true;
  /** It can lie on the way out of its node, and so slow what runs elsewhere. */
  mayBeOnTheWay?: true;
  /** A change that accounts for trouble that passes, and never for what stays broken. */
  passes?: true;
  /** What it broke stays broken when it is over. */
  leavesDamage?: true;
  /** It is a balance that does not add up, so whatever took from one side of it lies deeper. */
  isShortage?: true;
  /** It is one replica of a server that is away, which takes no other replica with it. */
  ofOneReplica?: true;
  /** Words of a victim which show that this, or its provider, is not what it suffers from. */
  notIfSaid?: RegExp;
}

/** Enough for a few retries and one time-out. */
const USUAL_DELAY_MINUTES = 3;

export function leadsTo(conditions: string[], scope: Scope, because: string, minutes = USUAL_DELAY_MINUTES): Effect[] {
  return conditions.map((condition) => ({ condition, scope, because, withinMs: minutes * MINUTE }));
}

export function underlies(...effect: Parameters<typeof leadsTo>): Effect[] {
  return leadsTo(...effect).map((each) => ({ ...each, goesDeeper: true }));
}
