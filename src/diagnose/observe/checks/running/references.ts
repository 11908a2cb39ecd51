// Every ConfigMap, Secret, key and claim that a pod cannot start without.
import { keysAt, listAt, textAt, valueAt, type Fields } from "../../../../kube/fields.ts";
import { containersOf } from "../../../../kube/objects.ts";
import { hasStarted, isScheduled } from "../../../../kube/pods.ts";
import { allContainersIn } from "../../../../kube/resources.ts";
import type { ApiObject, Json } from "../../../../model/documents.ts";
import { someOf } from "../../../../model/lists.ts";
import { inProse } from "../../../../model/safe-text.ts";
import type { Cluster } from "../../../cluster/cluster.ts";
import { labelOf, quoteField } from "../../claim.ts";
import { quotaAgainst } from "../admission/quotas.ts";
import type { Check } from "../check.ts";
import { accusePatients, editCommand, entityOf, type Fault } from "../faults.ts";
import { complaintsOf, existing, fieldOf, isAbsent, patientsOf, type Message, type Patient } from "../witnesses.ts";

const CLAIM = "PersistentVolumeClaim";
/** The cluster puts these into every namespace, so it is not the pod's setting that is wrong. */
const PROVIDED = /^(kube-root-ca|openshift-service-ca)\.crt$/;

interface Reference {
  kind: string;
  name: string;
  keys: string[];
  field: string;
}

function referenceIn(kind: string, source: Json | undefined, field: string): Reference[] {
  const name = textAt(source, "name") ?? textAt(source, "secretName") ?? textAt(source, "claimName");
  if (name === undefined || valueAt(source, "optional") === true || PROVIDED.test(name)) return [];
  const keys = [source, ...listAt(source, "items")].flatMap((each) => textAt(each, "key") ?? []);
  return [{ kind, name, keys, field }];
}

function referencesOfContainer(container: Fields): Reference[] {
  const path = `containers[${textAt(container, "name")}]`;
  const ofVariables = listAt(container, "env").flatMap(({ name, valueFrom }) => [
    ...referenceIn("ConfigMap", valueAt(valueFrom, "configMapKeyRef"), `${path}.env[${textAt(name)}]`),
    ...referenceIn("Secret", valueAt(valueFrom, "secretKeyRef"), `${path}.env[${textAt(name)}]`),
  ]);
  const ofSources = listAt(container, "envFrom").flatMap(({ configMapRef, secretRef }) => [
    ...referenceIn("ConfigMap", configMapRef, `${path}.envFrom`),
    ...referenceIn("Secret", secretRef, `${path}.envFrom`),
  ]);
  return [...ofSources, ...ofVariables];
}

function referencesOfVolume(volume: Fields): Reference[] {
  const field = `volumes[${textAt(volume, "name")}]`;
  return [volume, ...listAt(volume, "projected", "sources")].flatMap((source) => [
    ...referenceIn("ConfigMap", source.configMap, field),
    ...referenceIn("Secret", source.secret, field),
    ...referenceIn(CLAIM, source.persistentVolumeClaim, field),
  ]);
}

export function referencesOf(spec: Fields): Reference[] {
  return [
    ...listAt(spec, "volumes").flatMap(referencesOfVolume),
    ...allContainersIn(spec).flatMap(referencesOfContainer),
  ];
}

/** Undefined unless the input shows all of them. */
export function keysOf({ body, origin }: ApiObject): string[] | undefined {
  const keys = ["data", "binaryData", "stringData"].flatMap((field) => keysAt(body, field));
  const areAll = origin !== "table" && keys.length > 0 && !valueAt(body, "metadata", "mayHaveMoreKeys");
  return areAll ? keys : undefined;
}

/** Collectors keep Secrets and ConfigMaps in part, so what they lack counts only while nothing else holds the pod up. */
function givesNoReason(pod: ApiObject, complaints: Message[]): boolean {
  return complaints.length === 0 && !containersOf(pod).some((status) => valueAt(status, "state", "running"));
}

function objectMissing(
  cluster: Cluster,
  { workload, pod }: Patient,
  reference: Reference,
  complaints: Message[],
): Fault | undefined {
  const { kind, name, field } = reference;
  const said = complaints.find(({ text }) =>
    text.replace(/s "/, ' "').includes(`${kind.toLowerCase()} "${name}" not found`),
  );
  const isUnlisted = givesNoReason(pod, complaints) && isAbsent(cluster, kind, name, pod.namespace);
  if (!said && !isUnlisted) return undefined;
  const wanted = { kind, name, namespace: pod.namespace };
  const fault = quotaAgainst(cluster, wanted, cluster.object(kind, name, pod.namespace)) ?? {
    title: `${labelOf(workload)} needs the ${kind} ${inProse(name)}, which does not exist`,
    key: `${kind} ${pod.namespace}/${name}`,
    area: kind === CLAIM ? "storage" : "workload",
    ceiling: said ? "confirmed" : "possible",
    field: fieldOf(workload, field),
    quotes: [quoteField(pod, `spec.${field}`, name)],
    explanation: "It is misspelt or was deleted, or whatever should create it in the pod's namespace has not done so.",
    fix: `Correct the name with ${editCommand(cluster, workload)}, or create the ${kind}. The pod then starts by itself.`,
  };
  return { ...fault, quotes: [said?.quote, ...fault.quotes] };
}

function keyMissing(
  cluster: Cluster,
  { workload, pod }: Patient,
  { keys, field }: Reference,
  object: ApiObject,
  complaints: Message[],
): Fault | undefined {
  const present = keysOf(object);
  const key = present && keys.find((each) => !present.includes(each));
  if (!present || key === undefined) return undefined;
  const said = complaints.find(({ text }) => text.includes(key));
  if (!said && !givesNoReason(pod, complaints)) return undefined;
  return {
    title: `${labelOf(workload)} needs the key ${inProse(key)}, but ${object.kind} ${inProse(object.name)} has only ${inProse(someOf(present))}`,
    key: `${object.kind} ${pod.namespace}/${object.name} ${key}`,
    culprit: entityOf(cluster, object),
    field: `data.${key}`,
    quotes: [said?.quote, quoteField(pod, `spec.${field}`, key)],
    explanation: "The kubelet does not start a container while a key that is not optional is missing.",
    fix: `Add the key with ${editCommand(cluster, object)}, or correct ${inProse(field)}: ${editCommand(cluster, workload)}.`,
  };
}

function brokenReference(cluster: Cluster, patient: Patient): Fault | undefined {
  const { pod, spec } = patient;
  const complaints = complaintsOf(cluster, pod);
  // The scheduler asks for the claims, and the kubelet for the rest.
  const asked = referencesOf(spec).filter(({ kind }) => (kind === CLAIM) !== isScheduled(pod));
  const faults = asked.map((reference) => {
    const object = existing(cluster, reference.kind, reference.name, pod.namespace);
    return object
      ? keyMissing(cluster, patient, reference, object, complaints)
      : objectMissing(cluster, patient, reference, complaints);
  });
  const fault = faults.find(Boolean);
  const condition = isScheduled(pod) ? "pod.not-starting" : "pod.pending";
  return fault && { ...fault, condition, reportedAs: ["workload.bad-reference", "volume.failing"] };
}

export const checkReferences: Check = ({ cluster }) => {
  const patients = patientsOf(cluster, (pod) => !hasStarted(pod));
  return accusePatients(cluster, "reference", "pod.not-starting", patients, (patient) =>
    brokenReference(cluster, patient),
  );
};
