import { roleByName } from "../../kube/roles.ts";
import { distinct } from "../../model/lists.ts";
import type { Incident } from "../../model/result.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { Story } from "../infer/story.ts";
import { MARGINS } from "../infer/weights.ts";
import { logCommand } from "../observe/commands.ts";
import type { Observation } from "../observe/observation.ts";
import { culpritOf } from "./culprit.ts";

const MOST_ALTERNATIVES = 3;

/** For a claim that gives no advice of its own. It asks for a log only if the input lacks it. */
function fallbackStep(cluster: Cluster, { claim: { component = "kubelet", node } }: Observation): string {
  const role = roleByName(component);
  if (role && cluster.logsOfRole(role, node).length === 0)
    return `Collect the log from before the first quoted line: ${logCommand(component, node)}.`;
  return "Read the lines before the first quote, in its own log and in those of what it depends on.";
}

export function nextSteps(cluster: Cluster, story: Story): string[] {
  const [root] = story.roots;
  const { role, verify, fix } = root.claim;
  const collect = story.confidence === "confirmed" ? undefined : root.claim.collect;
  // A check has already done the verifying.
  const ofACause = root.claim.isRecomputed ? [fix, verify, collect] : [verify, fix, collect];
  const steps = distinct(role === "cause" ? ofACause : [collect, verify, fix]);
  return steps.length > 0 ? steps : [fallbackStep(cluster, root)];
}

export function alternativesOf(
  cluster: Cluster,
  { rivals, confidence, roots: [{ claim }] }: Story,
): Incident["alternatives"] {
  const known = rivals.slice(0, MOST_ALTERNATIVES).map(({ root, margin }) => ({
    title: root.claim.title,
    culprit: culpritOf(cluster, root),
    because: `It could have done some of the same harm, and fits ${margin < MARGINS.likely ? "about as well" : "less closely"}. It may need its own fix either way.`,
    wouldSettle: root.claim.verify ?? root.claim.collect,
  }));
  if (
    confidence !== "possible" ||
    known.length > 0 ||
    (claim.role === "symptom" && claim.condition !== "error.unknown")
  )
    return known;
  const because =
    "The harm is there whether or not this is why, and its cause may have left no trace in what was collected.";
  return [{ title: "A fault that the input does not show", because, wouldSettle: claim.collect ?? claim.verify }];
}
