import { keysAt, textAt } from "../../../kube/fields.ts";
import { parseQuantity } from "../../../kube/quantities.ts";
import { quoteField } from "../../observe/claim.ts";
import { nameOfObject, percentOf, type Reading } from "../reading.ts";

export const quotas: Reading<"quota"> = {
  kinds: ["ResourceQuota"],
  read: ({ cluster }) =>
    cluster.objects("ResourceQuota").flatMap((quota) =>
      keysAt(quota.body, "status", "hard").flatMap((resource) => {
        const [used, hard] = ["used", "hard"].map((field) => textAt(quota.body, "status", field, resource));
        if (used === undefined || hard === undefined) return [];
        return {
          entity: nameOfObject(quota),
          fields: { resource, used, hard, percent: percentOf(parseQuantity(used), parseQuantity(hard)) },
          quotes: [
            quoteField(quota, `status.used.${resource}`, used),
            quoteField(quota, `status.hard.${resource}`, hard),
          ],
        };
      }),
    ),
};
