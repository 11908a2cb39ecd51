// Parsers for the values of flags. What they throw, commander reports as wrong usage.
import { InvalidArgumentError } from "commander";

export function parseInteger(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

export function parseSize(text: string): number {
  const [, amount, prefix = "", binary] = /^(\d+(?:\.\d+)?) ?(?:([kmgt])(i)?)?b?$/i.exec(text) ?? [];
  const power = prefix ? "kmgt".indexOf(prefix.toLowerCase()) + 1 : 0;
  const bytes = Math.floor(Number(amount) * (binary ? 1024 : 1000) ** power);
  if (bytes >= 1) return bytes;
  throw new InvalidArgumentError("Give a size such as 500KB, 10MB or 2GiB.");
}

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;

/** A time without an offset is UTC, like every time that is shown: the zone of this machine never counts. */
export function parseTime(text: string): number {
  const [, date, clock = "00:00", offset = "Z"] = TIME.exec(text) ?? [];
  const time = Date.parse(`${date}T${clock}${/^[+-]/.test(offset) ? offset : "Z"}`);
  // Date.parse rolls 30 February over into March.
  if (date && !Number.isNaN(time) && new Date(date).toISOString().startsWith(date)) return time;
  throw new InvalidArgumentError("Give a time such as 2024-03-12T10:05:00Z or '2024-03-12 10:05' (UTC).");
}

/** For a flag that may be repeated. */
export function collect(text: string, earlier: string[] = []): string[] {
  return [...earlier, text];
}

type Zone = { node?: string; zone: string };

export function collectZone(text: string, earlier: Zone[] = []): Zone[] {
  const [, node, name = ""] = /^(?:([^=]+)=)?(.*)$/s.exec(text) ?? [];
  const [, sign, hours = "", minutes = "00"] = /^(?:UTC|GMT)?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(name) ?? [];
  if (sign) return [...earlier, { node, zone: `UTC${sign}${hours.padStart(2, "0")}:${minutes}` }];
  // Intl also takes abbreviations, and guesses: CST is Chicago to it, and Shanghai to a Chinese host.
  if (/^(?:UTC|GMT)$/i.test(name)) return [...earlier, { node, zone: "UTC" }];
  if (name.includes("/") && isZone(name)) return [...earlier, { node, zone: name }];
  throw new InvalidArgumentError("Give a zone such as Asia/Shanghai, UTC or +05:30, or NODE=ZONE for one node.");
}

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}
