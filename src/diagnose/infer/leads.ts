// Where a chain ends at "something unknown in X", the most telling new error in X, or in what X depends on, describes it.
import { isPodReady } from "../../kube/pods.ts";
import { isControlPlane } from "../../kube/roles.ts";
import { MINUTE, SECOND } from "../../model/durations.ts";
import { distinct, groupBy } from "../../model/lists.ts";
import type { Source } from "../../model/records.ts";
import { meaningOf } from "../../rules/conditions/conditions.ts";
import type { Sighting } from "../../rules/signal.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { targetsOf, withBackends } from "../cluster/dependencies/dependencies.ts";
import { isApplication, type Entity } from "../cluster/entities.ts";
import { mentions } from "../cluster/mentions.ts";
import { earlierEndOf } from "../cluster/window.ts";
import { keyOfQuote, labelOf, withoutRepeats, type Context } from "../observe/claim.ts";
import { claimOfError, readErrors, warningsAbout, type UnknownError } from "../observe/errors.ts";
import { START_UP } from "../observe/harm.ts";
import { isLive, workloadsOf, type Observation } from "../observe/observation.ts";
import { observe } from "../observe/observe.ts";
import { replicasOf } from "../observe/replicas.ts";
import { blamesAnother, gist, isMereSymptom, namesAReason } from "../observe/vocabulary.ts";
import { usesOnlyHostNetwork } from "./reach.ts";
import { membersOf, type Story } from "./story.ts";
import { ERROR_WEIGHTS, MARGINS, VETOES } from "./weights.ts";

const JUST_BEFORE = 3 * MINUTE;
const LOGGED_LATE = 30 * SECOND;
/** Each takes the reading of several logs, and an engineer starts with the first few. */
const MOST_STORIES = 8;
/** Below this an error is not worth a reader's time, and from the second on it is more than a lead. */
const SCORES = { lead: 2, likely: 4 };

interface Lead extends UnknownError {
  score: number;
}

/** The entities in which the unknown fault may lie: first those that failed, then what they depend on. */
function suspectsOf(cluster: Cluster, root: Observation): { failed: Entity[]; behind: Entity[] } {
  const { claim, entities, nodes } = root;
  const { providedBy, shownBy, of } = meaningOf(claim.condition);
  const witnesses = distinct([providedBy?.[0], shownBy]).flatMap((role) => cluster.withRole(role));
  const blamed =
    claim.target && claim.culprit?.kind !== "Service"
      ? distinct([claim.culprit, ...withBackends(cluster, claim.target)])
      : distinct([claim.culprit]);
  const own = blamed.length > 0 || claim.reportedByClients ? blamed : [...entities];
  const parts = own.flatMap((entity) => [
    ...targetsOf(cluster, entity, "mounts"),
    ...targetsOf(cluster, entity, "operates"),
  ]);
  const failed = distinct([...own, ...parts, ...(of === "workload" ? [] : witnesses)]);
  const isOfTheHost = of !== "workload" || meaningOf(claim.condition).disprovedBy !== "scheduled";
  const hosts =
    isOfTheHost && !claim.target
      ? (nodes.size > 0 ? [...nodes] : ["?"]).slice(0, 1).map((node) => cluster.entity("Node", node))
      : [];
  const servers = failed.flatMap((entity) => targetsOf(cluster, entity, "is served by"));
  const controlPlane =
    claim.condition === "rollout.stalled" ? [...cluster.withRole("kube-apiserver"), ...cluster.withRole("etcd")] : [];
  const behind = [
    ...witnesses,
    ...servers,
    ...controlPlane,
    ...hosts.flatMap((host) => targetsOf(cluster, host, "is served by")),
  ];
  const skipsPodNetwork = VETOES.hostNetwork && of === "workload" && usesOnlyHostNetwork(root);
  const isNeeded = ({ role }: Entity): boolean => !(skipsPodNetwork && role === "network-plugin");
  return { failed, behind: distinct(behind).filter((entity) => !failed.includes(entity) && isNeeded(entity)) };
}

function logsOfSuspect(cluster: Cluster, suspect: Entity, { claim, nodes }: Observation): Source[] {
  const isAnywhere =
    nodes.size === 0 ||
    (meaningOf(claim.condition).of === "cluster" && claim.node === undefined) ||
    suspect.role === "etcd";
  const isOnEachNode = suspect.kind === "Unit" || suspect.kind === "DaemonSet" || suspect.role === "network-plugin";
  const { providedBy, shownBy } = meaningOf(claim.condition);
  const needsControlPlane = VETOES.notOnControlPlane && isControlPlane(providedBy?.[0] ?? shownBy);
  const mayMatter = (node: string): boolean =>
    nodes.has(node) || (isAnywhere && (!needsControlPlane || cluster.mayHostControlPlane(new Set([node]))));
  return cluster.allLogsOf(suspect).filter(({ node }) => !isOnEachNode || !node || mayMatter(node));
}

/** A replica that is ready, or the same program on a node that is well, says the same. */
function isLoggedByAHealthyPeer(
  cluster: Cluster,
  error: UnknownError,
  alike: UnknownError[],
  root: Observation,
): boolean {
  const replicas = alike.filter(({ entity }) => entity === error.entity);
  const peers = replicas.filter(
    ({ sighting: { pod, node } }) => pod !== error.sighting.pod || node !== error.sighting.node,
  );
  // What two replicas share is no more telling in the log of the one that is well.
  return (peers.length > 0 ? replicas : []).some(({ sighting: { pod, namespace, node }, entity }) => {
    if (entity?.kind === "Unit") return cluster.isNodeReady(node) && !root.nodes.has(node!);
    const peer = cluster.object("Pod", pod, namespace);
    return peer !== undefined && isPodReady(peer) && !entity!.pods.every(isPodReady);
  });
}

/** An event about a pod that is gone or ready, or about a ReplicaSet whose workload has its pods. */
function isStale(cluster: Cluster, { event, pod, namespace }: Sighting): boolean {
  if (!event?.kind || !event.name) return false;
  const { pods, runs } = cluster.entity(event.kind, event.name, namespace);
  if (!runs || pods.length === 0) return false;
  if (pod === undefined)
    return (replicasOf(cluster, cluster.entity(event.kind, event.name, namespace))?.lacking ?? 0) === 0;
  return pods.every((each) => each.name !== pod || isPodReady(each));
}

function weighError(context: Context, error: UnknownError, story: Story, isOwn: boolean): number {
  const { cluster } = context;
  const [root] = story.roots;
  const { text, sighting, isGrave, entity } = error;
  const { start, end, count } = sighting;
  const namesTheVictim = workloadsOf(root).some(({ name }) => mentions(text, name));
  const isHinted = context.areaOfError(text, sighting.component) !== undefined;
  const isFoundation = entity?.role === "etcd" || entity?.role === "kernel";
  if ((blamesAnother(text) && !isFoundation) || isMereSymptom(text)) return 0;
  // A host's programs report on every pod, so what they say of another is not about this one.
  if (!isOwn && !namesTheVictim && !isFoundation && workloadsOf(root).some(isApplication) && root.claim.about) return 0;

  // What a ready pod logs about its work is not why a connection to it fails.
  if (root.claim.target && entity && entity.pods.length > 0 && entity.pods.every(isPodReady)) return 0;
  if (isStale(cluster, sighting) || (root.claim.target && root.entities.has(entity!))) return 0;

  const isAPastExit = root.claim.condition === "container.crashing" && !isLive(root);
  const onset = root.isOnsetKnown || isAPastExit ? root.start : undefined;
  const since = cluster.source(sighting.source)?.firstTime ?? -Infinity;
  const isChronic = onset !== undefined && start !== undefined && start < onset - JUST_BEFORE;
  const hasEnded = end !== undefined && root.start !== undefined && end < root.start - JUST_BEFORE;
  const isLater = start !== undefined && !isLive(root) && start > (root.end ?? Infinity) + LOGGED_LATE;
  if ((isChronic && VETOES.chronic) || hasEnded || isLater) return 0;
  // Every program grumbles as it starts, and a log that begins with the trouble makes everything look new.
  const isAtStart = start !== undefined && start - since < START_UP;
  const isNew =
    !isAtStart &&
    start !== undefined &&
    root.start !== undefined &&
    Math.abs(start - root.start) <= JUST_BEFORE &&
    start <= root.start + LOGGED_LATE;
  const isGrumble = isAtStart && count === 1 && (cluster.source(sighting.source)?.lastTime ?? 0) - start > START_UP;
  const applies: Record<keyof typeof ERROR_WEIGHTS, boolean> = {
    isAnError: isGrave,
    isAboutTheVictim: isOwn || namesTheVictim,
    isNew,
    repeats: count > 2,
    givesAReason: isHinted || namesAReason(text),
    isStartUpNoise: isGrumble,
  };
  return Object.entries(ERROR_WEIGHTS).reduce(
    (score, [name, weight]) => score + (applies[name as keyof typeof applies] ? weight : 0),
    0,
  );
}

/** The symptom's own witness already says why, and only needs to be put first. */
function describeWith(context: Context, story: Story, { text, sighting }: Lead): void {
  const { claim } = story.roots[0];
  const [subject] = workloadsOf(story.roots[0]);
  const what = claim.about || !subject ? claim.title : `${labelOf(subject)}: ${claim.title}`;
  claim.title = `${claim.pods.length > 0 ? claim.title : what}: ${gist(text)}`;
  claim.area = context.areaOfError(text, sighting.component) ?? claim.area;
  claim.quotes = withoutRepeats([...sighting.quotes, ...claim.quotes]);
}

function deepenWith(context: Context, story: Story, lead: Lead): void {
  const [root] = story.roots;
  const claim = claimOfError(context, "new-error", lead);
  claim.explanation =
    "No rule describes this message. It stands out because it comes with the trouble, from what failed or from something that it depends on. The other quotes show that trouble.";
  claim.quotes = withoutRepeats([...claim.quotes, ...root.claim.quotes.slice(0, 3)]);
  claim.collect = root.claim.collect;
  claim.status = root.status;
  const cause = observe(context.cluster, [claim], []).at(-1)!;
  const because = "It is logged along with the trouble.";
  story.links.unshift(
    ...story.roots.map((effect) => ({
      cause,
      effect,
      because,
      weights: [],
      fit: 0,
      withinMs: JUST_BEFORE,
      isTimed: cause.start !== undefined,
    })),
  );
  story.roots = [cause];
}

export async function followLeads(context: Context, stories: Story[], observations: Observation[]): Promise<void> {
  const { cluster } = context;
  const isOpen = ({ roots: [{ claim }], confidence, phase }: Story): boolean =>
    phase === undefined &&
    (claim.role === "symptom" || (claim.role === "change" && confidence === "possible")) &&
    claim.condition !== "error.unknown";
  const searches = stories
    .filter(isOpen)
    .slice(0, MOST_STORIES)
    .map((story) => {
      const { failed, behind } = suspectsOf(cluster, story.roots[0]);
      const logs = [...failed, ...behind].flatMap((suspect) => logsOfSuspect(cluster, suspect, story.roots[0]));
      return { story, failed, behind, logs: new Set(logs) };
    });
  const suspects = distinct(searches.flatMap(({ failed, behind }) => [...failed, ...behind]));
  const unowned = cluster.isExcerpt ? cluster.facts.sources.filter((source) => !cluster.speaker(source)) : [];
  const errors = await readErrors(context, [...suspects.flatMap((suspect) => cluster.allLogsOf(suspect)), ...unowned]);
  // What a rule read in an error, and the input contradicts, is not made true by reading it again.
  const contradicted = new Set(observations.flatMap(({ claim, contradiction }) => (contradiction ? claim.area : [])));
  // A fault that heads a story of its own has been weighed against this trouble already, and lost.
  const told = stories.flatMap(({ roots }) => roots).filter(({ claim }) => claim.role === "cause");
  const settled = new Set(
    [...observations.filter(({ proof }) => proof), ...told].flatMap(({ quotes }) => quotes.map(keyOfQuote)),
  );
  const byPattern = groupBy(errors, ({ pattern }) => pattern);

  for (const { story, failed, logs } of searches) {
    const [root] = story.roots;
    const logged = errors.filter(({ sighting, entity }) => !entity || logs.has(cluster.source(sighting.source)!));
    const distinctive = logged.filter(
      (error) => !VETOES.peersLogItToo || !isLoggedByAHealthyPeer(cluster, error, byPattern.get(error.pattern)!, root),
    );
    const warnings = failed.flatMap((entity) => warningsAbout(context, entity));
    const leads = [...distinctive, ...warnings]
      .filter(({ sighting }) => !sighting.quotes.some((quote) => settled.has(keyOfQuote(quote))))
      .filter(({ text, sighting }) => !contradicted.has(context.areaOfError(text, sighting.component)!))
      .map((error): Lead => ({ ...error, score: weighError(context, error, story, failed.includes(error.entity!)) }))
      .sort((left, right) => right.score - left.score);
    const [lead] = leads;
    if (!lead || lead.score < SCORES.lead) continue;
    const areaOfLead = (each: Lead): string => claimOfError(context, "", each).area;
    const rival = leads.find((each) => areaOfLead(each) !== areaOfLead(lead));
    const isAhead = lead.score >= SCORES.likely && lead.score - (rival?.score ?? 0) >= MARGINS.likely;
    // In an earlier window, little of the state that could rule it out is known.
    const isSure = isAhead && earlierEndOf(cluster.facts) === undefined;
    const staysInPlace = areaOfLead(lead) === root.claim.area;
    // A guess must not displace what a rule or the clients are fairly sure of.
    if (story.confidence === "likely" && !isSure && !staysInPlace) continue;

    const [quote] = lead.sighting.quotes;
    const isQuotedBy = ({ quotes }: Observation): boolean =>
      quotes.some((each) => keyOfQuote(each) === keyOfQuote(quote!));
    if (story.roots.some(isQuotedBy) || (lead.sighting.via === "event" && root.entities.has(lead.entity!)))
      describeWith(context, story, lead);
    else if (membersOf(story).some(isQuotedBy)) continue;
    else deepenWith(context, story, lead);
    if (!isSure && story.confidence === "likely") continue;
    story.confidence = isSure ? "likely" : "possible";
    story.confidenceReason = isSure
      ? "This error comes with the trouble and gives a reason for it. No rule describes the message, so its meaning is inferred."
      : "This error comes at the right time and place, but no known mechanism ties it to the trouble.";
  }
}
