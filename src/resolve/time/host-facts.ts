// What a host's own commands and settings say about its clock.
import type { ConfigName } from "../../model/config-names.ts";
import type { Config } from "../../model/documents.ts";
import { latest } from "../../model/times.ts";
import { offsetBetween } from "../../parse/time/offsets.ts";
import { DATE_TIME, MONTH_NAME, readDateTime, readNamedDate } from "../../parse/time/read-stamp.ts";
import { Clock, MINUTE, SECOND, type Stamp } from "../../parse/time/stamp.ts";
import { minutesUp } from "../../parse/time/uptime.ts";
import { fixedZone, type Zone, zoneNamed } from "./zone.ts";

/** `date` puts the month or the day first, and may count twelve hours, by the locale. */
const DATE = new RegExp(
  String.raw`(?:(?<month>${MONTH_NAME}) +(?<day>\d\d?)|(?<day2>\d\d?) (?<month2>${MONTH_NAME}) (?<year2>\d{4})) (?<time>\d\d:\d\d:\d\d)(?: (?<half>[AP]M))? (?<zone>\S+)(?: (?<year>\d{4}))?`,
);
/** The commands of one collection run minutes apart, and zones are a quarter of an hour apart. */
const BETWEEN_COMMANDS = 7 * MINUTE;

function find(configs: Config[], name: ConfigName, expression: RegExp): RegExpExecArray | undefined {
  for (const config of configs) {
    const match = config.name === name && expression.exec(config.text);
    if (match) return match;
  }
  return undefined;
}

function readDate(configs: Config[], name: "date" | "date.utc"): Stamp | undefined {
  const date = find(configs, name, DATE)?.groups;
  if (!date || !(date.year ?? date.year2)) return undefined;
  const { time = "", half, zone = "" } = date;
  const hour = half ? (Number(time.slice(0, 2)) % 12) + (half === "PM" ? 12 : 0) : Number(time.slice(0, 2));
  const offset = /^[+-]\d\d$/.test(zone) ? `${zone}00` : zone;
  const clock = `${String(hour).padStart(2, "0")}${time.slice(2)} ${offset}`;
  return readNamedDate(date.year ?? date.year2, (date.month ?? date.month2)!, (date.day ?? date.day2)!, clock);
}

function universalTime(configs: Config[]): number | undefined {
  const stated = find(configs, "timedatectl", new RegExp(String.raw`Universal time: \S+ (${DATE_TIME})`))?.[1];
  return (readDate(configs, "date.utc") ?? (stated ? readDateTime(stated) : undefined))?.micros;
}

export function statedZone(configs: Config[]): { zone: Zone; basis: string } | undefined {
  const [, name, offset] = find(configs, "timedatectl", /Time ?zone: (\S+) \(\S+ ([+-]\d{4})\)/) ?? [];
  const ofTimedatectl = name && (zoneNamed(name) ?? zoneNamed(offset!));
  if (ofTimedatectl) return { zone: ofTimedatectl, basis: "timedatectl names the zone" };
  // The link, where there is one, comes before a stale /etc/timezone.
  const setting = find(configs, "timezone", /^[\w+/-]+/)?.[0];
  const ofSetting = setting && zoneNamed(setting);
  if (ofSetting) return { zone: ofSetting, basis: "the host's settings name the zone" };

  const [local, utc] = [readDate(configs, "date"), universalTime(configs)];
  if (local?.clock === Clock.absolute) return { zone: fixedZone(local.offset ?? 0), basis: "date gives the offset" };
  const difference = local && utc !== undefined ? offsetBetween(local, utc, BETWEEN_COMMANDS) : undefined;
  return difference === undefined
    ? undefined
    : { zone: fixedZone(difference), basis: "date and date --utc give the offset" };
}

/** When the collector of a cluster finished. It notes the time at each of its steps. */
export function clusterCollectionTime(configs: Config[]): number | undefined {
  const stamps = configs
    .filter(({ name }) => name === "collection-time")
    .flatMap(({ text }) => [...text.matchAll(new RegExp(DATE_TIME, "g"))].map(([time]) => readDateTime(time)));
  return latest(stamps.map((stamp) => stamp?.micros));
}

/** What the host's clock showed when it was collected. */
export function hostCollectionTime(configs: Config[], zone: Zone): number | undefined {
  const date = readDate(configs, "date");
  return universalTime(configs) ?? (date?.clock === Clock.local ? zone.toUtc(date.micros) : date?.micros);
}

export function currentBoot(configs: Config[]): number | undefined {
  const seconds = find(configs, "proc.stat", /^btime (\d+)$/m)?.[1];
  return seconds === undefined ? undefined : Number(seconds) * SECOND;
}

export function listedBoots(configs: Config[], zone: Zone): number[] {
  return configs
    .filter(({ name }) => name === "boots")
    .flatMap(({ text }) => [...text.matchAll(new RegExp(String.raw`[0-9a-f]{32} \S+ (${DATE_TIME})`, "g"))])
    .flatMap(([, time]) => readDateTime(time!) ?? [])
    .map(({ clock, micros }) => (clock === Clock.local ? zone.toUtc(micros) : micros));
}

/** Right only to the minute. */
export function bootByUptime(configs: Config[], zone: Zone): number | undefined {
  const now = hostCollectionTime(configs, zone);
  const up = minutesUp(find(configs, "uptime", /\bup .*/)?.[0] ?? "");
  return up === undefined || now === undefined ? undefined : now - up * MINUTE;
}
