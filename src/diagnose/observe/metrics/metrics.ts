import type { Claim, Context } from "../claim.ts";
import { findLimitsReached } from "./limits.ts";
import { findPacketLoss } from "./packet-loss.ts";
import { findSaturation } from "./saturation.ts";
import { findSharedNodes } from "./shared-node.ts";
import { measureWorkloads } from "./shifts.ts";
import { claimsOnWorkloads } from "./workloads.ts";

/** All that the series and the hosts' own readings bear witness to. */
export async function hearMetrics(context: Context): Promise<Claim[]> {
  const { cluster } = context;
  const measured = await measureWorkloads(context);
  return [
    ...(await findSaturation(context)),
    ...findLimitsReached(cluster),
    ...(await findPacketLoss(context)),
    ...claimsOnWorkloads(cluster, measured),
    ...findSharedNodes(cluster, measured),
  ];
}
