/** Stands where a secret was. */
export const MASK = "[masked]";

/** Stands for a private key, or for one line of it. */
export const PRIVATE_KEY_MASK = "[masked private key]";

/** Masks each line by itself, so that the lines after the text keep their numbers. */
export function maskEachLine(text: string, mask: string): string {
  return text.replace(/\S[^\r\n]*/g, mask);
}
