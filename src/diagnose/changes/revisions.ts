// What each revision of a workload changed in its pod template.
import { differencesOf } from "../../kube/differences.ts";
import { listAt, textAt } from "../../kube/fields.ts";
import { conditionOf } from "../../kube/objects.ts";
import { isPodReady } from "../../kube/pods.ts";
import type { ApiObject } from "../../model/documents.ts";
import type { Difference, EntityName } from "../../model/result.ts";
import { inProse } from "../../model/safe-text.ts";
import { latest } from "../../model/times.ts";
import type { Quote } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { quoteField } from "../observe/claim.ts";
import type { Revision, SeenChange } from "./change.ts";
import { historiesOf, numberOf, templateIn, type History, type Rollout } from "./history.ts";
import { capitalised, describeDifferences, mostTellingFirst } from "./wording.ts";

const RESTART = /restartedAt$/;
const UNFINISHED = ["ProgressDeadlineExceeded", "ReplicaSetUpdated", "NewReplicaSetCreated"];
/** Differences whose two sides are quoted. */
const MOST_QUOTED = 2;

function labelOf({ number, holder }: Rollout): string {
  return number === undefined ? inProse(holder.name) : `revision ${number}`;
}

/** Undefined where the input does not show both templates in one form: kubectl's text leaves fields out. */
function differencesBetween(before: Rollout | undefined, after: Rollout): Difference[] | undefined {
  if (before?.holder.origin !== after.holder.origin) return undefined;
  const [earlier, later] = [templateIn(before.holder), templateIn(after.holder)];
  return earlier && later ? mostTellingFirst(differencesOf(earlier, later, "spec.template")) : undefined;
}

function hasReadyPods(pods: ApiObject[], holder: ApiObject): boolean {
  const isOwn = ({ name, body }: ApiObject): boolean => {
    const hash = textAt(body, "metadata", "labels", "controller-revision-hash");
    return hash === undefined ? name.startsWith(`${holder.name}-`) : holder.name.endsWith(hash);
  };
  const own = pods.filter(isOwn);
  return own.length > 0 ? own.some(isPodReady) : Number(textAt(holder.body, "status", "readyReplicas")) > 0;
}

function describe(rollout: Rollout, before: Rollout | undefined, differences: Difference[] | undefined): string {
  const { number, returnsTo } = rollout;
  const subject = number === undefined ? "A rollout" : capitalised(labelOf(rollout));
  const what = describeDifferences(differences?.filter(({ field }) => !RESTART.test(field)) ?? []);
  if (returnsTo) {
    const target = returnsTo.number === undefined ? "an earlier one" : labelOf(returnsTo);
    return what ? `${subject} ${what}, going back to ${target}` : `${subject} went back to ${target}`;
  }
  if (differences === undefined) return `${subject} replaced the pods; the input does not show what differs`;
  if (differences.length === 0) return `${subject} changed something that is masked or not shown`;
  const skips = number !== undefined && before?.number !== undefined && number - before.number > 1;
  return `${subject}${skips ? `, compared with ${labelOf(before)},` : ""} ${what || "restarted the pods"}`;
}

function quotesOf({ holder, time }: Rollout, before: Rollout | undefined, differences: Difference[]): Quote[] {
  const quote = (object: ApiObject, field: string, value: string | undefined, when?: number): Quote[] => {
    const path = object.kind === "ControllerRevision" ? `data.${field}` : field;
    return value === undefined ? [] : [quoteField(object, path, value.split("\n", 1)[0]!, when)];
  };
  const values = differences
    .slice(0, MOST_QUOTED)
    .flatMap((each) => [
      ...quote(holder, each.field, each.after, time),
      ...quote(before!.holder, each.field, each.before),
    ]);
  return values.length > 0 ? values : [quoteField(holder, "metadata.name", holder.name, time)];
}

/** OpenShift's operators roll out its own workloads, and any other operator owns those that it made. */
export function isOperated(cluster: Cluster, { kind, name, namespace }: EntityName): boolean {
  const owners = listAt(cluster.object(kind, name, namespace)?.body, "metadata", "ownerReferences");
  return owners.length > 0 || namespace?.startsWith("openshift-") === true;
}

function changesOf(cluster: Cluster, { workload, rollouts }: History): SeenChange[] {
  const { kind, name, namespace } = workload;
  const object = cluster.object(kind, name, namespace);
  const pods = cluster.entities.find(name, namespace, (entity) => entity.kind === kind)?.pods ?? [];
  const lastServing = rollouts.findLastIndex(({ holder }) => hasReadyPods(pods, holder));
  const serving = rollouts[lastServing];
  const current = rollouts.at(-1)!;
  const isStuck = UNFINISHED.includes(textAt(object && conditionOf(object, "Progressing"), "reason") ?? "");

  return rollouts.flatMap((rollout, index): SeenChange[] => {
    const before = rollouts[index - 1];
    if (!before && (rollout.number ?? 1) === 1) return [];
    const differences = differencesBetween(before, rollout);
    const remaining = new Set(differencesBetween(before, current)?.map(({ field }) => field));
    const revision: Revision = {
      label: labelOf(rollout),
      isUndone: rollout !== current && !differences?.some(({ field }) => remaining.has(field)),
      stillServing: serving && lastServing < index ? labelOf(serving) : undefined,
      isUnfinished: isStuck && rollout === current,
      undoTo: before && numberOf((serving && lastServing < index ? serving : before).holder),
    };
    const onlyRestarts = differences?.length === 1 && RESTART.test(differences[0]!.field);
    return [
      {
        type: onlyRestarts ? "restart" : "revision",
        time: rollout.time,
        follows: latest(rollouts.slice(0, index).map(({ time }) => time)),
        entity: workload,
        summary: describe(rollout, before, differences),
        differences: differences ?? [],
        isAutomatic: isOperated(cluster, workload),
        revision,
        quotes: quotesOf(rollout, before, differences ?? []),
      },
    ];
  });
}

export function revisionChanges(cluster: Cluster, controllerRevisions: ApiObject[]): SeenChange[] {
  return historiesOf(cluster, controllerRevisions).flatMap((history) => changesOf(cluster, history));
}
