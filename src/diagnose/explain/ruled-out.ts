// "Ruled out" is for what evidence from that entity and time contradicts.
import { isControlPlane, type Role } from "../../kube/roles.ts";
import { MINUTE } from "../../model/durations.ts";
import { distinct, sole } from "../../model/lists.ts";
import type { Source } from "../../model/records.ts";
import type { Incident } from "../../model/result.ts";
import { inProse, onNode } from "../../model/safe-text.ts";
import { meaningOf, type Condition } from "../../rules/conditions/conditions.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { meet } from "../infer/reach.ts";
import { routesFrom } from "../infer/routes.ts";
import { membersOf, type Story } from "../infer/story.ts";
import { isLive, type Observation } from "../observe/observation.ts";
import { nodeOfRoot } from "./culprit.ts";

type RuledOut = Incident["ruledOut"];

const MOST_DISPROVED = 3;

/** What an engineer would check first, where it could have led to the root, and whose log would show it. */
const USUAL_SUSPECTS: { what: string; conditions: Condition[]; log: Role }[] = [
  { what: "A failing disk", conditions: ["disk.slow", "disk.failed"], log: "kernel" },
  { what: "Running out of memory", conditions: ["memory.exhausted"], log: "kernel" },
];

/** The control plane's programs whose own words blame what the story leads back to. */
function victims({ links, roots: [root], confidence }: Story): RuledOut {
  if (confidence === "possible" && root.claim.role !== "symptom") return [];
  const blamed = new Set([
    root.claim.component,
    ...(root.claim.reportedByClients ? [] : [...root.entities].map(({ name }) => name)),
  ]);
  const said = links.filter(({ effect }) => effect.claim.condition === "lease.lost" && effect.entities.size === 1);
  const programs = distinct(said.map(({ effect }) => [...effect.entities][0]!)).filter(
    ({ role, name }) => isControlPlane(role) && !blamed.has(name),
  );
  return programs.map(({ name }) => ({
    what: name,
    because: "Its log says that it could not renew its lease, and a leader then exits on purpose.",
  }));
}

function covers(cluster: Cluster, log: Source, { start, end = start }: Story): boolean {
  const file = [log, ...cluster.neighboursOf(log)];
  return (
    start !== undefined &&
    file.some(({ firstTime = Infinity }) => firstTime <= start) &&
    file.some(({ lastTime = 0 }) => lastTime >= Math.min(end!, start + MINUTE))
  );
}

function cleanLogs(cluster: Cluster, story: Story, observations: Observation[]): RuledOut {
  const [root] = story.roots;
  const node = sole(story.roots.map(nodeOfRoot));
  // An excerpt's silence proves nothing, and neither does another host's log.
  if (cluster.isExcerpt || node === undefined || root.claim.role !== "symptom") return [];
  const { start = -Infinity, end = Infinity } = story;
  return USUAL_SUSPECTS.flatMap(({ what, conditions, log }) => {
    const couldLeadHere = conditions.some((condition) =>
      meaningOf(condition).effects?.some((effect) => root.conditions.includes(effect.condition)),
    );
    const isCovered = cluster
      .logsOfRole(log, node)
      .some((source) => source.node === node && covers(cluster, source, story));
    const isSeen = observations.some(
      (each) =>
        each.nodes.has(node) &&
        conditions.some((condition) => each.conditions.includes(condition)) &&
        (each.start ?? start) <= end + MINUTE &&
        (each.end ?? end) >= start - MINUTE,
    );
    const because = `The ${log} log of ${inProse(node)} covers that time and shows no known sign of it.`;
    return couldLeadHere && isCovered && !isSeen ? { what: `${what}${onNode(node)}`, because } : [];
  });
}

/** Faults that could have done this harm, and that the input shows to be over or untrue. */
function disproved(story: Story, faults: Observation[]): RuledOut {
  if (!isLive(story)) return [];
  const members = new Set(membersOf(story).map(({ claim }) => claim));
  const couldHaveDoneIt = (fault: Observation): boolean =>
    story.harms.some(
      (harm) =>
        meet(fault.entities, harm.entities) &&
        harm.conditions.some((condition) => fault.conditions.includes(condition) || routesFrom(fault).has(condition)),
    );
  const found = faults.filter(
    (fault) =>
      !members.has(fault.claim) && (fault.contradiction ?? fault.proof) !== undefined && couldHaveDoneIt(fault),
  );
  return found.slice(0, MOST_DISPROVED).map(({ claim, contradiction, proof }) => ({
    what: claim.title,
    because: contradiction ?? `It is over. ${proof}`,
  }));
}

export function ruledOut(cluster: Cluster, story: Story, observations: Observation[]): RuledOut {
  const faults = observations.filter(({ claim }) => claim.role === "cause");
  const { acquitted = [] } = story;
  // Samples say more than a log's silence.
  const unmeasured = cleanLogs(cluster, story, observations).filter(({ what }) =>
    acquitted.every((each) => each.what !== what),
  );
  return [...disproved(story, faults), ...victims(story), ...acquitted, ...unmeasured];
}
