import type { Confidence, Status } from "../../model/result.ts";
import type { Episode } from "./episodes.ts";
import type { Link } from "./links.ts";

/** Below this a link rests on steps that were not seen, or on a node or pod that is not known. */
const FIRM = 0.6;

function judge(root: Episode, links: Link[], harms: Episode[], status: Status): [Confidence, string] {
  const { role, ceiling, hearsay, origin } = root.signal;
  const direct = links.filter(({ cause }) => cause.signal === root.signal);
  if (role === "change") {
    const neverBack = direct.some(({ effect, untimed }) => {
      const { component, condition } = effect.signal;
      return (
        !untimed && effect.status === "ongoing" && component === root.signal.component && condition.endsWith(".down")
      );
    });
    if (neverBack) return ["likely", "It was stopped and has not come back. The input does not show why."];
    return status === "recovered" && ceiling !== "possible" && direct.some(({ untimed }) => !untimed)
      ? [
          "likely",
          "The trouble began right after this change and ended by itself. The change is not a fault in itself.",
        ]
      : [
          "possible",
          "This change came just before the trouble, but nothing in the input shows that it did the damage.",
        ];
  }
  if (role === "symptom") {
    if (ceiling === "possible")
      return ["possible", "The chain ends at a symptom. What lies behind it is not in the input."];
    return [
      "likely",
      hearsay
        ? "Its clients agree on where the failure is, but nothing says why."
        : "The evidence points here, but does not show why it fails.",
    ];
  }
  if (ceiling === "possible") return ["possible", "The evidence fits this cause, but would fit others too."];
  if (ceiling === "likely") {
    return [
      "likely",
      origin.type === "rule"
        ? "The evidence points this way, but the state that would prove it is not in the input."
        : "The failure is seen directly, but no rule describes it, so its meaning is inferred.",
    ];
  }
  if (harms.length === 0) return ["likely", "The fault is seen directly, but what it harmed is not in the input."];
  if (direct.length === 0)
    return ["likely", "The fault is seen directly, but nothing else in the input follows from it."];
  if (direct.every(({ untimed }) => untimed))
    return ["likely", "The cause is seen directly, but without times its link to the symptoms cannot be checked."];
  if (direct.every(({ closeness }) => closeness < FIRM))
    return ["likely", "The cause is seen directly, but steps between it and the symptoms are not."];
  return [
    "confirmed",
    "The cause is seen directly, and its symptoms follow it by a known mechanism at the right time.",
  ];
}

export function confidenceOf(
  root: Episode,
  links: Link[],
  harms: Episode[],
  status: Status,
): { confidence: Confidence; confidenceReason: string } {
  const [confidence, confidenceReason] = judge(root, links, harms, status);
  return { confidence, confidenceReason };
}
