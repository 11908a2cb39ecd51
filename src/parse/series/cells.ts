// Numbers as dashboards and spreadsheets write them: "12 ms", "45%", "1.2 GiB", "3,5".
import type { Unit } from "../../model/series.ts";

export interface Scale {
  unit: Unit;
  factor: number;
}

const DURATIONS: [RegExp, number][] = [
  [/^(?:ns|nanos(?:econds?)?)$/, 1e-6],
  [/^(?:[uµμ]s|micros(?:econds?)?)$/, 1e-3],
  [/^(?:ms|msecs?|millis(?:econds?)?)$/, 1],
  [/^(?:s|secs?|seconds?)$/, 1e3],
  [/^(?:mins?|minutes)$/, 6e4],
];
const PREFIXES = "kmgt";
const SIZE = /^(?<prefix>[kmgt]?)(?<binary>i?)(?<base>b|bytes?|bits?|)(?<rate>\/s|ps)?$/i;
const THOUSANDS_SPACE = /(?<=\d)[\s'](?=\d{3})/g;
const CELL = /^([-+]?(?:\d[\d.,]*|[.,]\d+)(?:e[-+]?\d+)?)\s*(\D{0,12})$/i;

function scaleOfSize(word: string): Scale | undefined {
  const { prefix = "", binary, base, rate } = SIZE.exec(word)?.groups ?? {};
  if (!base && !(prefix && binary)) return undefined;
  const power = prefix === "" ? 0 : PREFIXES.indexOf(prefix.toLowerCase()) + 1;
  // Only in a rate does a small b stand for bits.
  const isBits = /^bit/i.test(base!) || (base === "b" && rate !== undefined);
  return { unit: rate ? "bytes-per-second" : "bytes", factor: (binary ? 1024 : 1000) ** power / (isBits ? 8 : 1) };
}

/** What a unit's name or symbol stands for. */
export function scaleOf(word: string): Scale | undefined {
  const lower = word.toLowerCase();
  if (/^(?:%|pct|percent(?:age)?)$/.test(lower)) return { unit: "percent", factor: 1 };
  if (/^(?:millicores?|mcores?|mcpu)$/.test(lower)) return { unit: "cores", factor: 1e-3 };
  if (/^cores?$/.test(lower)) return { unit: "cores", factor: 1 };
  const rate = /^(k?) ?(?:req|ops|p|c|io)\/s$/.exec(lower);
  if (rate) return { unit: "per-second", factor: rate[1] ? 1e3 : 1 };
  const duration = DURATIONS.find(([names]) => names.test(lower));
  return duration ? { unit: "milliseconds", factor: duration[1] } : scaleOfSize(word);
}

function readNumber(digits: string, hasDecimalComma: boolean): number {
  const [comma, point] = [digits.lastIndexOf(","), digits.lastIndexOf(".")];
  if (comma < 0) return Number(digits);
  const groupsThousands = point > comma || (!hasDecimalComma && /^[-+]?[1-9]\d{0,2}(?:,\d{3})+$/.test(digits));
  return Number(groupsThousands ? digits.replaceAll(",", "") : digits.replaceAll(".", "").replace(",", "."));
}

/** Symbols that scale a number and name no unit. Kubernetes writes `250m`, and Grafana `1.2 K`. */
const BARE_FACTORS = new Map(Object.entries({ m: 1e-3, k: 1e3, K: 1e3, M: 1e6, Mil: 1e6, G: 1e9, Bil: 1e9 }));

/** The value is in `unit`, where the cell names one. */
export function readCell(cell: string, hasDecimalComma: boolean): { value: number; unit?: Unit } | undefined {
  const [, digits, symbol] = CELL.exec(cell.replace(THOUSANDS_SPACE, "")) ?? [];
  const number = digits === undefined ? NaN : readNumber(digits, hasDecimalComma);
  if (!Number.isFinite(number)) return undefined;
  if (!symbol) return { value: number };
  const bare = BARE_FACTORS.get(symbol);
  if (bare) return { value: number * bare };
  const scale = scaleOf(symbol);
  return scale && { value: number * scale.factor, unit: scale.unit };
}
