// A must-gather with Secrets in each of the places where one can stand.
import { dump } from "js-yaml";

const CERTIFICATE = `-----BEGIN CERTIFICATE-----
MIIBozCCAUmgAwIBAgIULe9hyzLncDN1xFA0oL+UgGngvfowCgYIKoZIzj0EAwIw
JzENMAsGA1UECgwEc2hvcDEWMBQGA1UEAwwNY2FydC5zaG9wLnN2YzAeFw0yNjEy
MjUxNjQ3MjNaFw0yNzAxMjQxNjQ3MjNaMCcxDTALBgNVBAoMBHNob3AxFjAUBgNV
BAMMDWNhcnQuc2hvcC5zdmMwWTATBgcqhkjOPQIBBggqhkjOPQMBBwNCAASxUaJj
XUCM0glVIx1jHmAauwRZ+PJ7qK5fbdTyvWtNY+fEzK1NTPUeUoDBnEs6M5FLWisO
cY5lwS9bpW42pZk2o1MwUTAdBgNVHQ4EFgQUHFsK8CmSW4/M8RVMqw3XhnwS9ucw
HwYDVR0jBBgwFoAUHFsK8CmSW4/M8RVMqw3XhnwS9ucwDwYDVR0TAQH/BAUwAwEB
/zAKBggqhkjOPQQDAgNIADBFAiB3C0O9Z4AuZQBB9/h1MuwmHVi8djLavQ3aDcNV
/szXJwIhALprON59zu8mKIJ/nYhKFsUUeeivdSZc+FxNQCAvqdio
-----END CERTIFICATE-----
`;

export const base64 = (text: string) => Buffer.from(text).toString("base64");
export const list = (...items: object[]) => dump({ apiVersion: "v1", items, kind: "List" }, { noArrayIndent: true });

/** Plain words under a plain key, so that only their place shows them to be secret. */
export const PLANTED: string[] = [];
function plant() {
  PLANTED.push(`marzipan${"abcdefghijklmnopqrstuvwxyz"[PLANTED.length]}`);
  return PLANTED.at(-1)!;
}

function secret(name: string, namespace = "shop") {
  const value = base64(plant());
  const applied = JSON.stringify({ apiVersion: "v1", data: { motto: value }, kind: "Secret" });
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": applied };
  return { apiVersion: "v1", data: { motto: value }, kind: "Secret", metadata: { annotations, name, namespace } };
}

const role = (name: string) => ({
  apiVersion: "rbac.authorization.k8s.io/v1",
  kind: "Role",
  metadata: { name, namespace: "shop" },
});
const tls = secret("cart-tls");
const { kind: _, ...kindless } = { ...secret("kindless"), metadata: { name: "kindless", namespace: "till" } };

export const SECRETS_BUNDLE = {
  "mg/timestamp": "2024-03-12 10:20:00.000000000 +0000 UTC m=+0.1\n",
  "mg/namespaces/shop/core/secrets.yaml": list({
    ...tls,
    type: "kubernetes.io/tls",
    data: { ...tls.data, "tls.crt": base64(CERTIFICATE + plant()) },
    metadata: { ...tls.metadata, annotations: { ...tls.metadata.annotations, "shop.example/note": plant() } },
  }),
  "mg/namespaces/till/core/secrets.json": JSON.stringify({ items: [kindless] }),
  "mg/namespaces/openshift-config/core/secrets/pull-secret.yaml": dump(secret("pull-secret", "openshift-config")),
  "mg/namespaces/shop/rbac.authorization.k8s.io/roles.yaml": list(role("reader"), secret("among-roles")),
  "mg/namespaces/shop/rbac.authorization.k8s.io/roles/cut.yaml": `${dump(role("cut"))}---\napiVersion: v1\ndata:\n  motto: ${base64(plant())}\n`,
  "mg/namespaces/shop/core/services.yaml": list(secret("among-services"), role("among-services")),
  "mg/namespaces/shop/template.openshift.io/templates.yaml": list({
    apiVersion: "template.openshift.io/v1",
    kind: "Template",
    metadata: { name: "cart", namespace: "shop" },
    objects: [{ apiVersion: "v1", kind: "Secret", metadata: { name: "t" }, stringData: { motto: plant() } }],
  }),
  "mg/namespaces/shop/operators.coreos.com/installplans/cart.yaml": dump({
    apiVersion: "operators.coreos.com/v1alpha1",
    kind: "InstallPlan",
    metadata: { name: "cart", namespace: "shop" },
    status: { plan: [{ resource: { manifest: JSON.stringify(secret("in-a-string")) } }] },
  }),
};

/** Those of the planted values that a text holds, plainly or in base64. */
export function plantedIn(text: string) {
  return PLANTED.filter((value) => text.includes(value) || text.includes(base64(value)));
}
