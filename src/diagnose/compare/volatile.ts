// What always differs between two collections, and so is no difference.
import { shortNameOf } from "../../kube/host-names.ts";
import type { Difference } from "../../model/result.ts";

const TIME = /\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z| ?[+-]\d\d:?\d\d)?|\b1\d{9}(?:\d{3}){0,3}\b(?=[",}])/g;
const UUID = /[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}/gi;
/** An image's digest says what runs, and stays. */
const HASH = /(?<!sha256:)\b[0-9a-f]{32,}\b/g;
/** Kubernetes draws these suffixes from an alphabet without vowels. */
const GENERATED_NAME = /(-(?:token|dockercfg)|kube-api-access)-[b-df-hj-np-tv-z2-9]{5}\b/g;

const ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b|\b(?:[0-9a-f]{1,4}::?){2,}[0-9a-f]{0,4}/g;

export function withoutAddresses(text: string): string {
  return text.replace(ADDRESS, "<address>");
}

export function withoutVolatile(text: string): string {
  return text.replace(TIME, "<time>").replace(UUID, "<id>").replace(HASH, "<id>").replace(GENERATED_NAME, "$1");
}

/** Whether the two values are the same but for what `plain` takes out. */
export function isSameBut({ before, after }: Difference, plain: (text: string) => string): boolean {
  return before !== undefined && after !== undefined && plain(before) === plain(after);
}

/** Takes the node's own names and addresses out of a text. */
export function withoutNames(names: string[]): (text: string) => string {
  const own = new Set(names.flatMap((name) => [name.toLowerCase(), shortNameOf(name)]));
  return (text) =>
    text.replace(/[\w-]+(?:\.[\w-]+)*/g, (word) =>
      own.has(word.toLowerCase()) || own.has(shortNameOf(word)) ? "<node>" : word,
    );
}
