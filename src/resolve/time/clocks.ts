import type { Config } from "../../model/documents.ts";
import type { Identity } from "../../model/identity.ts";
import type { LoadOptions } from "../../model/manifest.ts";
import { UserError } from "../../model/user-error.ts";
import { groupBy } from "../../model/lists.ts";
import { latest } from "../../model/times.ts";
import { lastStamp, type Log, type RowStore } from "../../parse/log.ts";
import { runsInContainer, type VoicedLog } from "../voices.ts";
import { HostClock } from "./host-clock.ts";
import { statedZone } from "./host-facts.ts";
import { addTally, commonest, inYear, nearestYear, offsetBetween, type OffsetTally } from "../../parse/time/offsets.ts";
import { Clock, MINUTE, type Stamp } from "../../parse/time/stamp.ts";
import { UTC, type ZoneChoice, zoneNamed, zoneOfTallies } from "./zone.ts";

const GUESS: ZoneChoice = { zone: UTC, basis: "nothing in the input gives the zone, so UTC is assumed", by: "guessed" };
const OF_CONTAINERS: ZoneChoice = { zone: UTC, basis: "containers run in UTC unless set otherwise", by: "inferred" };
const HEADED_UTC: ZoneChoice = { zone: UTC, basis: "the journal's heading gives the zone", by: "stated" };
/** Collecting takes a while, and logs go on meanwhile. */
const AFTER_END = 20 * MINUTE;
const TWO_CLOCKS = "lines that carry two clocks give the offset";
/** Fewer lines than this may agree on an offset by chance. */
const ENOUGH_TO_OVERRULE = 3;

function merged(tallies: OffsetTally[]): OffsetTally[] {
  const sum: OffsetTally[] = [];
  for (const { offset, first, last, count } of tallies) addTally(sum, offset, first, last, count);
  return sum;
}

/** The offsets that a log shows for each node that speaks in it. */
function talliesByNode({ log, voices, nodeOfHost }: VoicedLog): Map<string | undefined, OffsetTally[]> {
  const found = log.pieces.flatMap(({ offsets }) => [...offsets]);
  const byNode = groupBy(found, ([host]) => (nodeOfHost.has(host) ? nodeOfHost.get(host) : voices[0]!.node));
  return new Map([...byNode].map(([node, lists]) => [node, merged(lists.flatMap(([, tallies]) => tallies))]));
}

/** The offset that most pairs of neighbouring lines show, of which only one states its zone. */
function talliesOfNeighbours(log: Log, store: RowStore): OffsetTally[] {
  const tallies: OffsetTally[] = [];
  if (lastStamp(log, Clock.absolute) === undefined) return tallies;
  let above: Stamp | undefined;
  for (const piece of log.pieces) {
    const { time, clock, count } = store.read(piece);
    for (let row = 0; row < count; row++) {
      if (clock[row] === Clock.none || clock[row] === Clock.uptime) continue;
      const stamp = { clock: clock[row] as Clock, micros: time[row]! };
      const [utc, local] = stamp.clock === Clock.absolute ? [stamp, above] : [above, stamp];
      if (utc?.clock === Clock.absolute && local && local.clock !== Clock.absolute) {
        const offset = offsetBetween(local, utc.micros);
        if (offset !== undefined) addTally(tallies, offset, utc.micros);
      }
      above = stamp;
    }
  }
  // A job that runs every hour also leaves pairs an hour apart, but as many that agree.
  const pairs = tallies.reduce((sum, { count }) => sum + count, 0);
  return tallies.filter(({ count }) => count > (pairs * 2) / 3);
}

/** The clock of every node, and of the logs that name none. */
export class Clocks {
  private readonly hosts = new Map<string | undefined, HostClock>();
  private readonly configs: Map<string | undefined, Config[]>;
  private readonly flags = new Map<string | undefined, ZoneChoice>();
  private readonly tallies = new Map<VoicedLog, Map<string | undefined, OffsetTally[]>>();
  private readonly talliesOfNode: Map<string | undefined, [string | undefined, OffsetTally[]][]>;

  private commonZone: ZoneChoice | undefined;

  /** The nodes of `zones` go by their one name. `recorded` are the offsets that files of metrics show. */
  constructor(
    logs: VoicedLog[],
    configs: Config[],
    zones: LoadOptions["zones"] = [],
    recorded: [string | undefined, OffsetTally[]][] = [],
  ) {
    this.configs = groupBy(configs, ({ node }) => node);
    for (const { node, zone: name } of zones) {
      const zone = zoneNamed(name);
      if (!zone)
        throw new UserError(`${name} is neither a zone's name, such as Asia/Tokyo, nor an offset, such as +09:00.`);
      this.flags.set(node, { zone, basis: "--tz gives the zone", by: "flag" });
    }
    for (const log of logs) {
      if (log.log.pieces.some(({ offsets }) => offsets.size > 0)) this.tallies.set(log, talliesByNode(log));
    }
    this.talliesOfNode = groupBy(
      [...[...this.tallies.values()].flatMap((byNode) => [...byNode]), ...recorded],
      ([node]) => node,
    );
  }

  of(node: string | undefined): HostClock {
    let host = this.hosts.get(node);
    if (!host) this.hosts.set(node, (host = new HostClock(node, this.configs.get(node) ?? [], this.zoneOfNode(node))));
    return host;
  }

  /** The zone of the times that a journal or syslog puts before the lines of a node. */
  zoneOfJournal(voiced: VoicedLog, node: string | undefined): ZoneChoice {
    const { choice } = this.of(node);
    if (choice.by === "flag") return choice;
    // A journal is printed in the zone of whoever asked for it, which need not be the host's.
    const isUtc = voiced.log.pieces.some(({ marks }) => marks.some((mark) => mark.is === "heading" && mark.isUtc));
    if (isUtc && (choice.zone !== UTC || choice.by !== "stated")) return HEADED_UTC;
    return overruled(choice, this.tallies.get(voiced)?.get(node) ?? []);
  }

  /** The zone of the times that a program writes itself. `end` is when the input was collected, if that is known. */
  zoneOfProgram(log: Log, identity: Identity, store: RowStore, end: number | undefined): ZoneChoice {
    const host = this.of(identity.node).choice;
    if (host.by === "flag") return host;
    // A log system prints times in the zone of whoever asked, which neither the host nor the container shows.
    if (log.hasReadersZone) return GUESS;
    const last = latest([lastStamp(log, Clock.local), datedNear(lastStamp(log, Clock.yearless), end)]);
    // Read as UTC, the log of a container that shares an eastern host's zone would end in the future.
    const sharesZone =
      last !== undefined && end !== undefined && last > end + AFTER_END && host.zone.toUtc(last) <= end + AFTER_END;
    return overruled(runsInContainer(identity) && !sharesZone ? OF_CONTAINERS : host, talliesOfNeighbours(log, store));
  }

  private zoneOfNode(node: string | undefined): ZoneChoice {
    return (
      this.flags.get(node) ??
      this.flags.get(undefined) ??
      this.evidentZone(node) ??
      (this.commonZone ??= this.findCommonZone())
    );
  }

  private evidentZone(node: string | undefined): ZoneChoice | undefined {
    const stated = statedZone(this.configs.get(node) ?? []);
    if (stated) return { ...stated, by: "stated" };
    const zone = zoneOfTallies(merged(this.talliesOfNode.get(node)?.flatMap(([, tallies]) => tallies) ?? []));
    return zone && { zone, basis: TWO_CLOCKS, by: "inferred" };
  }

  private findCommonZone(): ZoneChoice {
    const nodes = new Set([...this.configs.keys(), ...this.talliesOfNode.keys()]);
    const zones = new Map(
      [...nodes].flatMap((node) => this.evidentZone(node) ?? []).map(({ zone }) => [zone.name, zone]),
    );
    const [zone] = zones.values();
    return zone && zones.size === 1
      ? { zone, basis: "the rest of the input shows only this zone", by: "borrowed" }
      : GUESS;
  }
}

function datedNear(yearless: number | undefined, end: number | undefined): number | undefined {
  return yearless === undefined || end === undefined ? undefined : inYear(yearless, nearestYear(yearless, end));
}

/** What a log's own lines show counts for more than what is said about its host. */
function overruled(choice: ZoneChoice, tallies: OffsetTally[]): ZoneChoice {
  const seen = commonest(tallies);
  if (!seen) return choice;
  if (
    choice.by !== "guessed" &&
    choice.by !== "borrowed" &&
    (seen.count < ENOUGH_TO_OVERRULE || choice.zone.offsetAt(seen.last) === seen.offset)
  )
    return choice;
  return { zone: zoneOfTallies(tallies)!, basis: TWO_CLOCKS, by: "inferred" };
}
