import { listAt, textAt } from "../../../kube/fields.ts";
import { timeAt } from "../../../kube/objects.ts";
import { quantityAt } from "../../../kube/quantities.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { MINUTE, SECOND } from "../../../model/durations.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { quoteField } from "../../observe/claim.ts";
import { collectionTimeOf, nameOfObject, type ItemOf, type Reading } from "../reading.ts";

const KIND = "CertificateSigningRequest";

function ageOf(cluster: Cluster, { body }: ApiObject): number | undefined {
  const [created, seconds] = [
    timeAt(body, "metadata", "creationTimestamp"),
    quantityAt(body, "metadata", "ageSeconds"),
  ];
  if (seconds !== undefined) return seconds * SECOND;
  const end = collectionTimeOf(cluster);
  return created === undefined || end === undefined ? undefined : end - created;
}

function itemOf(cluster: Cluster, request: ApiObject): ItemOf<"signing-request"> {
  const decision = textAt(listAt(request.body, "status", "conditions")[0], "type");
  const age = decision ? 0 : ageOf(cluster, request);
  const requestor = textAt(request.body, "spec", "username");
  const quote = decision
    ? quoteField(request, "status.conditions[0].type", decision)
    : quoteField(request, "spec.username", requestor ?? "");
  const signer = textAt(request.body, "spec", "signerName") ?? "an unnamed signer";
  const minutesPending = age === undefined ? undefined : Math.floor(age / MINUTE);
  return { entity: nameOfObject(request), fields: { minutesPending, signer, requestor }, quotes: [quote] };
}

export const signingRequests: Reading<"signing-request"> = {
  kinds: [KIND],
  read: ({ cluster }) => cluster.objects(KIND).map((request) => itemOf(cluster, request)),
};
