/** Captures with these names say whom a line is about. */
export const SUBJECTS = ["node", "namespace", "pod", "container"] as const;

const PLACEHOLDER = /\{([A-Za-z_]\w*)\}/g;

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map((match) => match[1]!);
}
