import type { Confidence } from "../../model/result.ts";
import type { Observation } from "../observe/observation.ts";

/**
 * What counts for and against an explanation. A score is the candidate's standing plus the weights that apply, and
 * "something unknown" scores 0. One point is about what separates a guess from a lead.
 */
export const WEIGHTS = {
  /** It explains a further workload or node. Up to MOST_FURTHER_HARMS count. */
  furtherHarm: 0.5,
  /** It began just before the effect, and both beginnings were seen. */
  beganJustBefore: 1,
  /** The victim's own errors name it, or it is said of the victim itself. */
  namedByVictim: 2,
  /** It already accounts for other harm, and one fault is likelier than two. Counts only against "unknown". */
  alreadyAtFault: 1,
  /** A step between the two was not seen. */
  unseenStep: -0.5,
  /** That step is missing from a log that covers the time and would have shown it. */
  silentLog: -1.5,
  /** The input does not say that the two are on one node, or about one workload. */
  placeAssumed: -0.5,
  /** The effect was seen first. */
  beganLater: -1.5,
  /** It went quiet, and the effect went on. */
  outlasted: -3,
  /** It was there while all was well. */
  wasThereBefore: -2,
  /** Others that depend on it in the same way are fine. */
  othersAreFine: -2,
  /** One member of etcd was away for a while, which the others make up for, and the effect is not on its node. */
  oneOfSeveral: -2,
  /** It names its victims, and this is not one of them. */
  notAmongItsVictims: -3,
  /** It is a passing symptom in an installation or upgrade, in which every program is away at some time. */
  amidRestarts: -2.5,
  /** No mechanism is known. The two only meet in one place at one time. */
  noKnownMechanism: -1.5,
};

export type Weight = keyof typeof WEIGHTS;

/** What rules an explanation out, whatever speaks for it. */
export const VETOES = {
  /** The input shows that it was not so. */
  contradicted: true,
  /** It had ended before the effect began. */
  endedBefore: true,
  /** It began after the effect, by more than a slow operation or the clocks can account for. */
  beganAfter: true,
  /** The input shows that it is over, and the effect is not. */
  shownOver: true,
  /** The effect has a reason of its own, and nothing says that this one lies deeper. */
  ownReason: true,
  /** It is a fault of the pod network, and the victim uses the host's. */
  hostNetwork: true,
  /** It is only how clients see the very failure that it would explain. */
  clientsView: true,
  /** It would have to pass through etcd or an API server, and its node runs neither. */
  notOnControlPlane: true,
  /** It is one replica of a server, and the effect is the failure of another. */
  otherReplica: true,
  /** The victim's own words show that it came about in another way. */
  victimSaysOtherwise: true,
  /** An error that was as frequent while things worked. */
  chronic: true,
  /** An error that healthy peers log too. */
  peersLogItToo: true,
  /** A change that came after the harm began, as a repair does. */
  changedAfter: true,
  /** A change after which things worked for a while. */
  changedLongBefore: true,
  /** A revision that was taken back, while the harm goes on. */
  changeUndone: true,
};

export type Veto = keyof typeof VETOES;

export const MOST_FURTHER_HARMS = 3;

/** What a candidate starts from, by the most that its rule or detector claims for it. A symptom only locates a fault. */
const STANDINGS: Record<Observation["claim"]["role"], Record<Confidence, number>> = {
  cause: { confirmed: 4, likely: 3, possible: 1.75 },
  change: { confirmed: 2, likely: 1.75, possible: 1 },
  symptom: { confirmed: 1.5, likely: 1.5, possible: 1.25 },
};

export function ownStanding({ claim, isInAPhase }: Observation): number {
  const isRoutine = claim.role === "symptom" && isInAPhase;
  return STANDINGS[claim.role][claim.ceiling] + (isRoutine ? WEIGHTS.amidRestarts : 0);
}

export function weigh(weights: Weight[]): number {
  return weights.reduce((total, weight) => total + WEIGHTS[weight], 0);
}

/** How far ahead of its best rival, "unknown" included, a candidate has to be. */
export const MARGINS = { likely: 1, confirmed: 3 };

/** What makes an error that no rule describes a telling one. */
export const ERROR_WEIGHTS = {
  /** Its writer calls it an error. */
  isAnError: 1,
  /** It is in the log or the events of what failed, or names it. */
  isAboutTheVictim: 1,
  /** It first appears just before the trouble. */
  isNew: 2,
  repeats: 1,
  /** It says what is wrong with a setting, a file or a resource. */
  givesAReason: 1,
  /** It was said once as the program started, and the program went on. */
  isStartUpNoise: -1.5,
};

/** How a change can set an incident off. One that has none of these ways is no candidate, however recent it is. */
export const CHANGE_STANDINGS = {
  toTheCulprit: 2,
  /** A victim was changed so that it needs the object at fault, or no longer fits it. */
  toWhatMustFitIt: 1.75,
  toWhatItReads: 1.5,
  toWhatItRunsOn: 1,
  toWhatItCalls: 0.5,
};

/** What decides between changes that all could have set an incident off. */
export const CHANGE_WEIGHTS = {
  /** It set the very field, value or file that the diagnosis names. */
  touchesTheFault: 2,
  /** It only starts things anew, and so brings in what another change has prepared. */
  onlyRestarts: -1.5,
};
