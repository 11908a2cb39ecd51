import { isPlatform } from "../../../kube/programs.ts";
import { distinct } from "../../../model/lists.ts";
import type { LogMatcher } from "../../../rules/rule.ts";
import { isApplication } from "../../cluster/entities.ts";
import type { Claim, Context, Probed } from "../claim.ts";
import { readErrors } from "../errors.ts";
import { CONNECTION_PROBES } from "./connection-probes.ts";
import { followConnections } from "./connections.ts";
import { BACK_OFF_PROBES, findContainerDeaths } from "./container-deaths.ts";
import { findFailingObjects } from "./failing-objects.ts";
import { findFailedJobs } from "./jobs.ts";
import { findMissingReplicas } from "./missing-replicas.ts";
import { findNamesakes, findWrongClocks } from "./node-identity.ts";
import { findProbeKills, KILL_PROBES, LIVENESS_PROBES } from "./probe-kills.ts";
import { findSandboxChurn, findSharedFate, SANDBOX_PROBES } from "./shared-fate.ts";
import { findSilentLogs } from "./silence.ts";
import { findStuckPods } from "./stuck-pods.ts";
import { findUnitDeaths, UNIT_PROBES } from "./unit-deaths.ts";

/** The lines that detectors look for. They share the rules' one pass over the store. */
export const PROBES: LogMatcher[] = [
  CONNECTION_PROBES,
  BACK_OFF_PROBES,
  UNIT_PROBES,
  KILL_PROBES,
  LIVENESS_PROBES,
  SANDBOX_PROBES,
].flat();

/** Everything that can be found without a rule. `probed` has the sightings of each of PROBES. */
export async function detect(probed: Probed[][], context: Context): Promise<Claim[]> {
  const { cluster } = context;
  const seen = (probes: LogMatcher[]): Probed[] => probes.flatMap((probe) => probed[PROBES.indexOf(probe)] ?? []);
  const units = await findUnitDeaths(seen(UNIT_PROBES), context);
  const isToldAsUnit = (death: Claim): boolean =>
    death.pods.length === 0 &&
    units.some(({ about, node }) => about === death.about && (node === death.node || !death.node));
  const deaths = (await findContainerDeaths(seen(BACK_OFF_PROBES), context)).filter((death) => !isToldAsUnit(death));
  const failures = [
    ...deaths,
    ...findProbeKills(seen(KILL_PROBES), seen(LIVENESS_PROBES), deaths, context),
    ...findStuckPods(context),
  ];
  const applications = cluster.entities.all.filter(
    (entity) => isApplication(entity) && (!entity.namespace || !isPlatform(entity.namespace)),
  );
  const errors = await readErrors(context, distinct(applications.flatMap((entity) => cluster.logsOf(entity))));
  return [
    ...units,
    ...failures,
    ...findMissingReplicas(context),
    ...findFailedJobs(context),
    ...(await findFailingObjects(context)),
    ...followConnections(seen(CONNECTION_PROBES), errors, context),
    ...findSandboxChurn(seen(SANDBOX_PROBES), deaths, context),
    ...findSharedFate(failures, context),
    ...(await findSilentLogs(context)),
    ...(await findWrongClocks(context)),
    ...findNamesakes(context),
  ];
}
