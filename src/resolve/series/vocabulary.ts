// The words by which people name what a series measures.
import type { Measure } from "../../model/series.ts";

/** In lower case, whatever joined them. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/([a-z])([A-Z][a-z]|[A-Z]{3})/g, "$1 $2").replaceAll("%", " percent ");
  return spaced.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
}

const CPU = String.raw`\b(?:v?cpus?|processor|(?:milli)?cores)`;
const MEMORY = String.raw`\b(?:mem(?:ory|used|usage|available|free)?|ram|rss|working ?set|wss)\b`;
const DISK = String.raw`\b(?:disks?|io|fs|file ?system|storage|volume|[wf]?(?:data)?sync)\b`;
const SLOWNESS = String.raw`latenc|\blat\b|duration|\bresp\w* time|\b(?:rtt?|delay|await)\b`;
const PERCENTILE = /\b(?:t?p|q|percentile |quantile 0 )(\d{1,4})(?: (9+)\b)?(?![\d])|\b(\d\d)(?:th| percentile)\b/;

interface Term {
  /** All of them must be among the words. */
  needs: RegExp[];
  /** Absent from what sounds like a measure and is none, such as a limit. */
  measure?: Measure;
  /** The same of a whole host. */
  ofHost?: Measure;
  /** It names the share that the measure leaves, as success does of failure. */
  isComplement?: boolean;
}

function term(needs: string[], meaning: Omit<Term, "needs"> = {}): Term {
  return { needs: needs.map((source) => new RegExp(source)), ...meaning };
}

/** The first that fits has a heading. */
const TERMS: Term[] = [
  term([String.raw`throttl|\bcfs\b`, "^(?!.*(?:client|request|api|quota))"], { measure: "cpu.throttled" }),
  term([`${CPU}|${MEMORY}`, String.raw`\b(?:limits?|requests?|quota|capacity|allocatable|cached?|buffers|count)\b`]),
  term([String.raw`pressure|\bpsi\b|stall`, CPU], { measure: "cpu.pressure" }),
  term([String.raw`pressure|\bpsi\b|stall`, MEMORY], { measure: "memory.pressure" }),
  term([String.raw`pressure|\bpsi\b|stall`, DISK], { measure: "disk.pressure" }),
  term([String.raw`\bio ?wait`], { measure: "cpu.iowait" }),
  term([String.raw`\bsteal|\bstolen`], { measure: "cpu.steal" }),
  term([String.raw`\bload ?(?:avg|average|1m?|5m?|15m?)\b|\bldavg|^(?:system )?load$`], { measure: "cpu.load" }),
  term([CPU, String.raw`\bidle\b`], { measure: "cpu.busy", isComplement: true }),
  term([CPU], { measure: "cpu.used", ofHost: "cpu.busy" }),
  term([String.raw`\bp?swa?p ?(?:in|out|io|traffic)\b`], { measure: "swap.traffic" }),
  term([String.raw`\bswap`]),
  term([MEMORY, "avail|free"], { measure: "memory.full", isComplement: true }),
  term([MEMORY], { measure: "memory.used", ofHost: "memory.full" }),
  term([String.raw`\bre?(?:tr?a?ns|xmi?t|tx)`], { measure: "network.retransmits" }),
  term([String.raw`drop|discard|\b(?:packet|pkt)s? los[st]`], { measure: "network.drops" }),
  term([DISK, SLOWNESS], { measure: "disk.latency" }),
  term([DISK, String.raw`avail|free`], { measure: "disk.full", isComplement: true }),
  term([DISK, String.raw`\b(?:space|full|used|usage)\b`], { measure: "disk.full" }),
  term([DISK, String.raw`\b(?:busy|util\w*|io time)\b`], { measure: "disk.busy" }),
  term([DISK]),
  term([`${SLOWNESS}|${PERCENTILE.source}|\\bmedian\\b`], { measure: "requests.latency" }),
  term([String.raw`\b(?:net\w*|rx|tx|packets?)\b`, String.raw`\b(?:err\w*|packets?|pkts?)\b`]),
  term([String.raw`\bsucc|\bavailability\b`], { measure: "requests.failed", isComplement: true }),
  term([String.raw`\berr(?:ors?|s)?(?:rate)?\b|\bfail|\b5xx\b`], { measure: "requests.failed" }),
  term([String.raw`\b(?:[rqt]ps|rpm|req(?:uest)?s?|queries|calls)\b`, "^(?!.*(?:bytes|size|flight))"], {
    measure: "requests.rate",
  }),
  term([String.raw`\b(?:rx|recv|receiv|inbound)|\bnet\w* in\b|\bbytes in\b`], { measure: "network.received" }),
  term([String.raw`\b(?:tx|sent|transmi|outbound)|\bnet\w* out\b|\bbytes out\b`], { measure: "network.sent" }),
  term([String.raw`\bthroughput\b`, "^(?!.*(?:net|bytes))"], { measure: "requests.rate" }),
];

export function meaningOf(words: string[]): Omit<Term, "needs"> | undefined {
  const text = words.join(" ");
  return TERMS.find(({ needs }) => needs.every((need) => need.test(text)));
}

/** 0.95 for `p95` and `95th`, and 0.999 for `p999` and `p99.9`. */
export function quantileOf(words: string[]): number | undefined {
  if (words.includes("median")) return 0.5;
  const [, digits, fraction = "", ordinal] = PERCENTILE.exec(words.join(" ")) ?? [];
  const share = digits ?? ordinal;
  if (share === undefined) return undefined;
  return share === "100" ? 1 : Number(`0.${share}${fraction}`);
}
