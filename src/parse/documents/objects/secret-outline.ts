// A missing key and an expired certificate are common faults. Nothing else of a Secret is needed, and its annotations
// may repeat its values.
import { certificatesIn, renewerBy } from "../../../kube/certificates.ts";
import { type Fields, isFields, keysAt, textAt, valueAt } from "../../../kube/fields.ts";
import { MASK } from "../../../redact/masks.ts";
import { maskObject } from "../../../redact/secrets.ts";

const METADATA = ["name", "namespace", "uid", "resourceVersion", "creationTimestamp"];
/** `oc adm inspect` writes this in place of a value. */
const ELIDED = /^\d+ bytes long$/;

/** A Secret's name, type and keys, and under `certificates` what `certificatesIn` finds under each key. */
export function outlineOfSecret(body: Fields): Fields {
  const entries = [
    ...entriesOf(body.data, (value) => Buffer.from(value, "base64").toString()),
    ...entriesOf(body.stringData, (value) => value),
  ].map((entry) => ({ ...entry, found: certificatesIn(entry.plain) }));
  const certificates = entries.flatMap(({ key, found }) => found.map((certificate) => ({ key, ...certificate })));
  // Masking a value is what makes it known in the other places where it stands.
  const secret = entries.filter(({ plain, found }) => found.length === 0 && !ELIDED.test(plain));
  maskObject({ kind: "Secret", data: Object.fromEntries(secret.map(({ key, written }) => [key, written])) });
  const marks = ["annotations", "labels"].flatMap((field) => keysAt(body, "metadata", field));
  return {
    apiVersion: textAt(body, "apiVersion"),
    kind: "Secret",
    metadata: {
      ...Object.fromEntries(METADATA.map((field) => [field, textAt(body, "metadata", field)])),
      writes: valueAt(body, "metadata", "writes"),
    },
    type: textAt(body, "type"),
    data: Object.fromEntries(entries.map(({ key }) => [key, MASK])),
    ...(certificates.length > 0 && { certificates, renewedBy: renewerBy(marks) }),
  };
}

function entriesOf(
  data: Fields[string],
  decode: (value: string) => string,
): { key: string; written: string; plain: string }[] {
  return Object.entries(isFields(data) ? data : {}).map(([key, value]) => {
    const written = textAt(value) ?? "";
    return { key, written, plain: decode(written) };
  });
}
