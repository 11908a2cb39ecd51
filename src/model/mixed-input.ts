// The one warning that stands above the verdict, because it can put one customer's data on another's ticket.

const OPENING = "The input seems to hold more than one cluster";

export function describeMixedInput(disagreement: string): string {
  return `${OPENING}: ${disagreement}. They were read as one, so the diagnosis may be wrong and the output holds data of each. \`firstfault analyze --each\` writes one report for each cluster.`;
}

export function mixedInputAmong(warnings: string[]): string | undefined {
  return warnings.find((warning) => warning.startsWith(OPENING));
}
