import { maskEachLine, PRIVATE_KEY_MASK } from "./masks.ts";

const FENCE = /-{4,5} ?(BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
const KEY_MATERIAL = /[A-Za-z0-9+/=]{20,}/g;
/** A PEM key of 16,384 bits, with a log's prefix on each line, is shorter than this. */
const LONGEST_KEY = 32_768;

/** Masks PEM keys, whether their lines are real, escaped or joined by spaces. */
export function maskPrivateKeys(text: string): string {
  if (!text.includes("PRIVATE KEY")) return text;
  let masked = "";
  let done = 0;
  let opening = "";
  for (const { 0: fence, 1: side, index } of text.matchAll(FENCE)) {
    const between = text.slice(done, index);
    done = index + fence.length;
    if (opening && side === "END" && between.length <= LONGEST_KEY) {
      masked += maskEachLine(opening + between + fence, PRIVATE_KEY_MASK);
    } else {
      masked += opening + (opening || side === "END" ? maskCutKey(between) : between) + (side === "END" ? fence : "");
    }
    opening = side === "BEGIN" ? fence : "";
  }
  return masked + opening + (opening ? maskCutKey(text.slice(done)) : text.slice(done));
}

/** With one fence missing, the key's extent is unknown. The words around it may be the error that matters. */
function maskCutKey(text: string): string {
  return text.replace(KEY_MATERIAL, (run) => (/[A-Z]/.test(run) && /[\d+/]/.test(run) ? PRIVATE_KEY_MASK : run));
}
