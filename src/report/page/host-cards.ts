// A card for each node: what it is, and how it stood when it was collected.
import { readHosts } from "../../diagnose/cluster/hosts/hosts.ts";
import type { Result } from "../../model/result.ts";
import { distinct, someOf } from "../../model/lists.ts";
import type { Facts } from "../../store/facts.ts";
import { nodeRows } from "../tables/cluster.ts";
import { type Gauge, gaugesOf, missingFrom } from "./host-gauges.ts";

/** Two rows of three. */
const UNFOLDED = 6;
const MOST_INCIDENTS = 3;

interface HostCard {
  name: string;
  roles: string | undefined;
  condition: string | undefined;
  isReady: boolean;
  /** The incidents that name it. */
  incidents: number[];
  /** The operating system and the kernel. */
  system: string[];
  gauges: Gauge[];
  missing: string;
  /** It has trouble, or readings of its own. The others only repeat the table of nodes. */
  isTelling: boolean;
}

export interface HostCards {
  cards: HostCard[];
  total: number;
  /** The nodes of which the input holds only a name, as a list in words. */
  unknown: string;
}

function incidentsByNode({ incidents, findings }: Result): Map<string, number[]> {
  const nodesOfFindings = new Map(findings.map(({ id, node }) => [id, node]));
  const numbers = new Map<string, number[]>();
  incidents.forEach(({ culprit, affected, rootCause }, index) => {
    const named = [culprit, ...affected].map(({ kind, name, node }) => (kind === "Node" ? name : node));
    for (const node of distinct([...named, nodesOfFindings.get(rootCause)])) {
      numbers.set(node, [...(numbers.get(node) ?? []), index + 1]);
    }
  });
  return numbers;
}

/** The troubled first: by the first incident that names them, then those that are not well, then those near a limit. */
export function hostCardsOf(facts: Facts, result: Result, most: number): HostCards {
  const rows = new Map(nodeRows(facts).map((row) => [row.name, row]));
  const incidentsOf = incidentsByNode(result);
  const ranked = readHosts(facts).flatMap((host) => {
    const { roles, condition } = rows.get(host.node ?? "") ?? {};
    const gauges = gaugesOf(host);
    const system = distinct([host.system?.value, host.kernel?.value]);
    if (gauges.length === 0 && system.length === 0) return [];
    const incidents = incidentsOf.get(host.node ?? "") ?? [];
    const isReady = (condition ?? "Ready") === "Ready";
    const traits = [
      incidents.length > 0,
      !isReady,
      gauges.some(({ values }) => values.some(({ isHigh }) => isHigh)),
      gauges.some(({ values }) => values.some(({ share }) => share !== undefined)),
    ];
    const card: HostCard = {
      name: host.node ?? "A host that is not named",
      roles,
      condition,
      isReady,
      incidents: incidents.slice(0, MOST_INCIDENTS),
      system,
      gauges,
      missing: someOf(missingFrom(host), Infinity),
      isTelling: traits.includes(true),
    };
    return { card, rank: [...traits, true].indexOf(true), first: incidents[0] ?? 0 };
  });
  ranked.sort((left, right) => left.rank - right.rank || left.first - right.first);
  const known = new Set(ranked.map(({ card }) => card.name));
  const unknown = someOf([...rows.keys()].filter((name) => !known.has(name)));
  return { unknown, cards: ranked.slice(0, most).map(({ card }) => card), total: ranked.length };
}

export function hostCardsView(
  { cards, total, unknown }: HostCards,
  room: { listed: number; incidents: number },
): object | undefined {
  if (total === 0) return undefined;
  const items = cards
    .slice(0, room.listed)
    .map((card) => ({ ...card, incidents: card.incidents.filter((number) => number <= room.incidents) }));
  const shown = total <= UNFOLDED ? total : Math.min(UNFOLDED, cards.filter(({ isTelling }) => isTelling).length);
  const isMissingEverywhere = items.length > 1 && items.every(({ missing }) => missing === items[0]!.missing);
  const views = items.map((card) => (isMissingEverywhere ? { ...card, missing: "" } : card));
  return {
    first: views.slice(0, shown),
    rest: views.slice(shown),
    unknown,
    more: total - items.length,
    missing: isMissingEverywhere ? items[0]!.missing : "",
  };
}
