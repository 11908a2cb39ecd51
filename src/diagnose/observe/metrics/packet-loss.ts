// A host that drops packets or sends them again, far more than it did.
import { groupBy } from "../../../model/lists.ts";
import { inProse } from "../../../model/safe-text.ts";
import type { Series } from "../../../model/series.ts";
import { detected, type Claim, type Context } from "../claim.ts";
import { scan, type Search } from "./scan.ts";
import { episodesOf, stretchesRisen, type Rise, type Stretch } from "./stretches.ts";
import { isOfAHost } from "./subjects.ts";
import { describeStretch, witnessed } from "./witness.ts";

/** Every host loses a packet now and then. Two a second, and five times as many as before, is more than that. */
const LOSS: Rise = { times: 5, by: 2 };
/** From this many a second on, loss that goes on is a finding even where the input has no latencies to show its harm. */
const GRAVE_LOSS = 20;
/** All who talk to a lossy host retransmit, and it does so to all of them. A peer stays below this share of its rate. */
const SHARE_OF_A_PEER = 0.7;

function isOfLoss(series: Series): boolean {
  return isOfAHost(series) && (series.measure === "network.retransmits" || series.measure === "network.drops");
}

function claimsOf({ cluster }: Context, episode: Stretch[]): Claim[] {
  const ordered = episode.toSorted((left, right) => right.level - left.level);
  const byNode = [...groupBy(ordered, ({ series }) => series.node)];
  const suspects = byNode.filter(([, [worst]]) => worst!.level >= SHARE_OF_A_PEER * ordered[0]!.level);
  return suspects.map(([node, stretches]) =>
    detected("packet-loss", {
      ...witnessed(cluster, stretches),
      role: "cause",
      condition: "network.dropping",
      title: `${inProse(node ?? "The host")} loses packets: ${describeStretch(stretches[0]!)}`,
      area: "network",
      node,
      isOfNode: true,
      ceiling: suspects.length === 1 ? "likely" : "possible",
      tentative: !stretches.some(({ isOpen, level }) => isOpen && level >= GRAVE_LOSS),
      explanation:
        "A lost packet is sent again after 200 ms or more, so requests to and from this node's pods are slow. Its peers retransmit too, but less than it does.",
      verify:
        "`ip -s link` and `ethtool -S` show errors on its interfaces, `tc qdisc show` any shaping, and `mtr` to a peer where packets are lost.",
      fix: "Drain the node until its interface, cable, switch port or virtual network is mended.",
    }),
  );
}

export async function findPacketLoss(context: Context): Promise<Claim[]> {
  const searches = context.cluster.facts.series
    .filter(isOfLoss)
    .map((series): Search => ({ series, floor: LOSS.by, find: (samples) => stretchesRisen(series, samples, LOSS) }));
  return episodesOf(await scan(context.store, searches)).flatMap((episode) => claimsOf(context, episode));
}
