import { certificatesIn } from "../../../kube/certificates.ts";
import { isFields, listAt, textAt, type Fields } from "../../../kube/fields.ts";
import { qualifiedName, timeAt } from "../../../kube/objects.ts";
import { isFinished } from "../../../kube/pods.ts";
import type { ApiObject } from "../../../model/documents.ts";
import { DAY, describeDuration } from "../../../model/durations.ts";
import { groupBy, memoised } from "../../../model/lists.ts";
import type { EntityName } from "../../../model/result.ts";
import { onNode } from "../../../model/safe-text.ts";
import type { Quote } from "../../../rules/signal.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { referencesOf } from "../../observe/checks/running/references.ts";
import { quoteField } from "../../observe/claim.ts";
import {
  collectionTimeOf,
  configsNamed,
  nameOfNode,
  nameOfObject,
  percentOf,
  type ItemOf,
  type Reading,
} from "../reading.ts";
import { certificateFilesIn } from "./certificate-files.ts";

interface Held {
  /** How a sentence names it. */
  certificate: string;
  holder: "file" | "object";
  /** The same for copies of one certificate. */
  identity: string;
  notBefore?: number;
  notAfter: number;
  statedLeft?: number;
  renewedBy?: string;
  isUsed: boolean;
  entity?: EntityName;
  quote: Quote;
}

/** Each of these holds the cluster's authority over again. */
const TOKEN = "kubernetes.io/service-account-token";
const AUTHORITIES = /(?:^|[._-])(?:ca|bundle|trust\w*)(?:[._-]|$)/i;
/** The Ingress Operator renews neither its signer nor the default certificate, and `openshift-config` holds the user's own. */
const NOT_RENEWED_IN_OPENSHIFT = /^openshift-(?:ingress(?:-operator)?|config)$/;
const ROTATED_BY_KUBELET = /^kubelet-(?:client|server)-/;

const secretsInUse = memoised((cluster: Cluster): Set<string> => {
  const ofPods = cluster.pods.flatMap((pod) => {
    const references = isFields(pod.body.spec) && !isFinished(pod) ? referencesOf(pod.body.spec) : [];
    return references.filter(({ kind }) => kind === "Secret").map(({ name }) => qualifiedName({ ...pod, name }));
  });
  const ofIngresses = cluster
    .objects("Ingress")
    .flatMap(({ namespace, body }) =>
      listAt(body, "spec", "tls").map((tls) => qualifiedName({ namespace, name: textAt(tls, "secretName") })),
    );
  return new Set([...ofPods, ...ofIngresses]);
});

function renewerOfSecret({ namespace = "", body }: ApiObject, certificate: Fields): string | undefined {
  const isOperators = namespace.startsWith("openshift-") && !NOT_RENEWED_IN_OPENSHIFT.test(namespace);
  const isOfServiceCa = /openshift-service-serving-signer/.test(textAt(certificate, "issuer") ?? "");
  return textAt(body, "renewedBy") ?? (isOperators || isOfServiceCa ? "an OpenShift operator" : undefined);
}

function heldIn(object: ApiObject, field: string, certificate: Fields): Omit<Held, "renewedBy" | "isUsed"> {
  const [subject, issuer, notAfter = ""] = ["subject", "issuer", "notAfter"].map((key) => textAt(certificate, key));
  return {
    certificate: `in ${object.kind} ${qualifiedName(object)}`,
    holder: "object",
    identity: `${subject} ${issuer} ${notAfter}`,
    notBefore: timeAt(certificate, "notBefore"),
    notAfter: Date.parse(notAfter),
    entity: nameOfObject(object),
    quote: quoteField(object, `${field}.notAfter`, notAfter),
  };
}

/** A bundle of authorities works for as long as its newest does, and a chain is for its first. */
function decisiveOf(key: string, certificates: Fields[]): Fields {
  const endOf = (certificate: Fields): number => timeAt(certificate, "notAfter") ?? 0;
  return AUTHORITIES.test(key)
    ? certificates.reduce((last, each) => (endOf(each) > endOf(last) ? each : last))
    : certificates[0]!;
}

function ofSecrets(cluster: Cluster, secrets: ApiObject[]): Held[] {
  // OpenShift keeps a copy for each past revision of a static pod.
  const names = new Set(secrets.map(qualifiedName));
  const isRevision = (secret: ApiObject): boolean =>
    /^openshift-.*-\d+$/.test(qualifiedName(secret)) && names.has(qualifiedName(secret).replace(/-\d+$/, ""));
  const current = secrets.filter((secret) => secret.body.type !== TOKEN && !isRevision(secret));
  return current.flatMap((secret) =>
    [...groupBy(listAt(secret.body, "certificates"), (each) => textAt(each, "key") ?? "")].map(
      ([key, certificates]) => {
        const certificate = decisiveOf(key, certificates);
        const isUsed = secretsInUse(cluster).has(qualifiedName(secret));
        return {
          ...heldIn(secret, `certificates[${key}]`, certificate),
          renewedBy: renewerOfSecret(secret, certificate),
          isUsed,
        };
      },
    ),
  );
}

function ofCertManager(object: ApiObject, secrets: Set<string>): Held[] {
  const isShownAsSecret = secrets.has(qualifiedName({ ...object, name: textAt(object.body, "spec", "secretName") }));
  if (isShownAsSecret || !isFields(object.body.status) || timeAt(object.body.status, "notAfter") === undefined)
    return [];
  return [
    {
      ...heldIn(object, "status", object.body.status),
      identity: qualifiedName(object),
      renewedBy: "cert-manager",
      isUsed: true,
    },
  ];
}

function ofRoute(route: ApiObject): Held[] {
  const [certificate] = certificatesIn(textAt(route.body, "spec", "tls", "certificate") ?? "");
  const isManaged = textAt(route.body, "metadata", "annotations", "cert-manager.io/issuer-name") !== undefined;
  return certificate
    ? [
        {
          ...heldIn(route, "spec.tls.certificate", certificate),
          renewedBy: isManaged ? "cert-manager" : undefined,
          isUsed: true,
        },
      ]
    : [];
}

function ofHosts(cluster: Cluster): Held[] {
  return configsNamed(cluster, "certificates").flatMap((config) =>
    certificateFilesIn(config).map(({ name, ...dates }): Held => {
      const node = cluster.nodeNamed(config.node);
      return {
        ...dates,
        certificate: name + onNode(node),
        holder: "file",
        identity: `${node} ${name} ${dates.notAfter}`,
        renewedBy: ROTATED_BY_KUBELET.test(name) ? "the kubelet" : undefined,
        // The kubelet signs this one itself, so that nobody who works with it can be checking it.
        isUsed: name !== "kubelet.crt",
        entity: nameOfNode(node),
      };
    }),
  );
}

/** Of the copies of one certificate, the one whose holder knows most about its renewal stands for all. */
function itemOf(copies: Held[], secrets: Map<string, ApiObject>, end: number | undefined): ItemOf<"certificate"> {
  const saysWho = (held: Held): boolean =>
    textAt(secrets.get(qualifiedName(held.entity ?? {}))?.body, "renewedBy") !== undefined;
  const unrenewed = copies.filter(({ renewedBy }) => !renewedBy);
  const source = copies.find(saysWho) ?? unrenewed.find(({ isUsed }) => isUsed) ?? unrenewed[0] ?? copies[0]!;
  const { certificate, holder, notBefore, notAfter, renewedBy, entity, quote } = source;
  const left = end === undefined ? source.statedLeft : notAfter - end;
  const date = new Date(notAfter).toISOString();
  return {
    entity,
    fields: {
      certificate,
      holder,
      ends: `${date.slice(0, 10)} ${date.slice(11, 16)} UTC`,
      daysLeft: left === undefined ? undefined : Math.floor(left / DAY),
      timeLeft: left === undefined ? undefined : describeDuration(Math.abs(left)),
      percentOfLife:
        end === undefined || notBefore === undefined ? undefined : percentOf(end - notBefore, notAfter - notBefore),
      renewedBy,
      isUsed: copies.some(({ isUsed }) => isUsed),
    },
    quotes: [quote],
  };
}

export const certificates: Reading<"certificate"> = {
  shelved: [{ kinds: ["Secret"] }, { kinds: ["Certificate"], matching: "notAfter" }],
  read({ cluster, objects }) {
    const secrets = new Map(objects("Secret").map((secret) => [qualifiedName(secret), secret]));
    const names = new Set(secrets.keys());
    const held = [
      ...ofSecrets(cluster, [...secrets.values()]),
      ...objects("Certificate").flatMap((object) => ofCertManager(object, names)),
      ...cluster.objects("Route").flatMap(ofRoute),
      ...ofHosts(cluster),
    ];
    // Rules count whole days, and of those that end on one day the earliest must come first.
    held.sort((left, right) => left.notAfter - right.notAfter);
    const end = collectionTimeOf(cluster);
    return [...groupBy(held, ({ identity }) => identity).values()].map((copies) => itemOf(copies, secrets, end));
  },
};
