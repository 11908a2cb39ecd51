// What could have led to a story's root, and was calm at the time.
import { sole } from "../../model/lists.ts";
import { onNode } from "../../model/safe-text.ts";
import { meaningOf } from "../../rules/conditions/conditions.ts";
import type { Context } from "../observe/claim.ts";
import { proofOfCalm } from "../observe/metrics/calm.ts";
import { RESOURCES } from "../observe/metrics/resources.ts";
import type { Story } from "./story.ts";

export async function acquit(context: Context, story: Story): Promise<void> {
  const root = story.roots.at(-1)!;
  story.acquitted = [];
  for (const resource of RESOURCES) {
    const couldLeadHere = meaningOf(resource.condition).effects!.some(
      ({ condition, goesDeeper }) =>
        root.conditions.includes(condition) && (goesDeeper || root.claim.role === "symptom"),
    );
    const because = couldLeadHere ? await proofOfCalm(context, resource, root) : undefined;
    if (because) story.acquitted.push({ what: `${resource.suspect}${onNode(sole([...root.nodes]))}`, because });
  }
}
