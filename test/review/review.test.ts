import { dump } from "js-yaml";
import { beforeAll, describe, expect, test } from "vitest";
import { reviewStore } from "../../src/diagnose/review/review.ts";
import { certificatesIn } from "../../src/kube/certificates.ts";
import { loadStore } from "../../dist/load/load-store.js";
import { DAY } from "../../src/model/durations.ts";
import type { Check } from "../../src/model/result.ts";
import { loadRules } from "../../src/rules/load.ts";
import { writeTree } from "../support/command.ts";
import { sosreport } from "../support/store.ts";

/** Valid for 90 days. */
const PEM = `-----BEGIN CERTIFICATE-----
MIIBejCCASGgAwIBAgIUK2cSLRxFo8SwPIJs10YxiQZcI9wwCgYIKoZIzj0EAwIw
EzERMA8GA1UEAwwId2ViLnNob3AwHhcNMjYxMjI1MTcwOTEzWhcNMjcwMzI1MTcw
OTEzWjATMREwDwYDVQQDDAh3ZWIuc2hvcDBZMBMGByqGSM49AgEGCCqGSM49AwEH
A0IABH7UbpQKkvnFp1cmfG2wuwdty8HCTepKoWBGMrG3o2cSmyMQK2RBbF8WkhrW
sYdsqDP4DC5hUbwAoPJROO3QzgGjUzBRMB0GA1UdDgQWBBSQ9hi26gXURlHYXtVR
Xasx8Ys+sjAfBgNVHSMEGDAWgBSQ9hi26gXURlHYXtVRXasx8Ys+sjAPBgNVHRMB
Af8EBTADAQH/MAoGCCqGSM49BAMCA0cAMEQCICScGelbqRDseSI/mA2UPh+DEXeq
3g9QP4Lfj2JsFUj3AiA9HCkGOuExxI+XYAS89jB7LcHC1F1qtjgkN8FenlARBQ==
-----END CERTIFICATE-----
`;
const ENDS = Date.parse(certificatesIn(PEM)[0]!.notAfter);
const daysBefore = (days: number) => new Date(ENDS - days * DAY);

const list = (...items: object[]) => dump({ apiVersion: "v1", items, kind: "List" });

async function reviewed(tree: Record<string, string>) {
  const { risks } = await loadRules({ folders: [], muted: [] });
  const store = await loadStore([writeTree(tree)], { workers: 1 });
  try {
    return await reviewStore(store, risks);
  } finally {
    await store.close();
  }
}

function rowsOf(checks: Check[], rule: string) {
  return checks.filter((check) => check.rule === `risks/${rule}`).map(({ outcome, title }) => `${outcome}: ${title}`);
}

function secret(namespace: string, name: string, annotations = {}) {
  const data = { "tls.crt": Buffer.from(PEM).toString("base64") };
  return { apiVersion: "v1", data, kind: "Secret", metadata: { annotations, name, namespace, uid: name } };
}

function counter(name: string, removedInRelease?: string, ...byUser: object[]) {
  const status = { last24h: [{ byNode: [{ byUser }] }], removedInRelease, requestCount: 12 };
  const object = { apiVersion: "apiserver.openshift.io/v1", kind: "APIRequestCount", metadata: { name }, status };
  const path = `cluster-scoped-resources/apiserver.openshift.io/apirequestcounts/${name}.yaml`;
  return { [path]: dump(object, { skipInvalid: true }) };
}

function mustGather(daysLeft: number, files: Record<string, string>) {
  const operator = {
    apiVersion: "config.openshift.io/v1",
    kind: "ClusterOperator",
    metadata: { name: "kube-apiserver" },
    status: { versions: [{ name: "kube-apiserver", version: "1.24.6" }] },
  };
  return {
    timestamp: `${daysBefore(daysLeft).toISOString().replace("T", " ").slice(0, 19)}.0 +0000 UTC m=+0.1\n`,
    "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml": list(operator),
    ...files,
  };
}

describe("a must-gather that is at risk", () => {
  let checks: Check[];
  beforeAll(async () => {
    const deployment = {
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "web", namespace: "shop", uid: "d" },
      spec: { template: { spec: { volumes: [{ name: "a", secret: { secretName: "gone" } }] } } },
    };
    const ingress = {
      apiVersion: "networking.k8s.io/v1",
      kind: "Ingress",
      metadata: { name: "web", namespace: "shop", uid: "i" },
      spec: { tls: [{ secretName: "web-tls" }] },
    };
    const own = { userAgent: "kube-controller-manager/v1.24.6", username: "system:admin" };
    const outside = { userAgent: "argocd/v2.1", username: "system:serviceaccount:ops:deployer" };
    const tree = mustGather(5, {
      "namespaces/shop/core/secrets.yaml": list(secret("shop", "web-tls"), secret("shop", "copy")),
      "namespaces/shop/apps/deployments.yaml": list(deployment),
      "namespaces/shop/networking.k8s.io/ingresses.yaml": list(ingress),
      "namespaces/shop/policy/poddisruptionbudgets.yaml": list(),
      "cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/subscriptions.operators.coreos.com.yaml":
        dump({ apiVersion: "apiextensions.k8s.io/v1", kind: "CustomResourceDefinition", metadata: { name: "s" } }),
      ...counter("cronjobs.v1beta1.batch", "1.25", own, outside),
      ...counter("events.v1beta1.events.k8s.io", "1.25", own),
      ...counter("horizontalpodautoscalers.v2beta2.autoscaling", "1.26", outside),
    });
    checks = await reviewed(tree);
  });

  test("names who calls what the next release removes, and not what a later one does", () => {
    expect(rowsOf(checks, "removed-api")).toEqual([
      "fail: cronjobs.v1beta1.batch is removed in 1.25, the next release, and is still used by system:serviceaccount:ops:deployer (argocd) and kube-controller-manager",
      "warn: events.v1beta1.events.k8s.io is removed in 1.25, the next release, and is still requested, though only by kube-controller-manager",
    ]);
  });

  test("counts a certificate's days from the collection, once for all its copies", () => {
    expect(rowsOf(checks, "certificate-ends")).toEqual([
      expect.stringMatching(/^fail: The certificate in Secret shop\/web-tls ends in 5 days, .* renew it$/),
    ]);
  });

  test("finds a Secret missing from a list of them", () => {
    expect(rowsOf(checks, "broken-reference")).toEqual([
      "fail: Deployment shop/web needs Secret gone, which does not exist, so its next pod will not start",
    ]);
  });

  test("an empty list is a pass, and a kind's definition is no list", () => {
    expect(rowsOf(checks, "disruption-budget")).toEqual(["pass: Disruption budgets: the input lists none"]);
    expect(rowsOf(checks, "subscription")).toEqual(["not-collected: Operator subscriptions"]);
  });

  test("every row has its own id, and evidence or else a command", () => {
    expect(new Set(checks.map(({ id }) => id)).size).toBe(checks.length);
    const unfounded = checks.filter((check) =>
      check.outcome === "not-collected" ? !check.collect?.includes("`") : check.evidence.length === 0,
    );
    expect(unfounded).toEqual([]);
  });
});

test("a certificate that renews by itself passes with weeks left, and request counts can pass", async () => {
  const managed = secret("shop", "web-tls", { "cert-manager.io/certificate-name": "web" });
  const files = {
    "namespaces/shop/core/secrets.yaml": list(secret("shop", "copy"), managed),
    ...counter("namespaces.v1"),
  };
  const checks = await reviewed(mustGather(20, files));
  expect(rowsOf(checks, "certificate-ends")).toEqual([]);
  expect(rowsOf(checks, "certificate-renewal")).toEqual([expect.stringMatching(/^pass: .* in Secret shop\/web-tls$/)]);
  expect(rowsOf(checks, "removed-api")).toEqual([expect.stringMatching(/^pass: /)]);
});

test("a host's certificate files and boot files are read, and OpenShift's checks are left out", async () => {
  const [day, date, month, year, clock] = daysBefore(20).toUTCString().split(/,? /);
  const files = {
    "etc/kubernetes/pki/apiserver.crt": PEM,
    "etc/sysctl.d/10-k8s.conf": "net.ipv4.ip_forward = 1\n",
    "usr/lib/sysctl.d/99-hardening.conf": "net.ipv4.conf.all.forwarding = 0\n",
    "sos_commands/kernel/sysctl_-a": "net.ipv4.ip_forward = 1\n",
  };
  const checks = await reviewed(sosreport(files, { utc: `${day} ${month} ${date} ${clock} UTC ${year}` }));
  expect(rowsOf(checks, "certificate-ends")).toEqual([
    expect.stringMatching(/^warn: The certificate apiserver.crt on cp-1 ends in 20 days/),
  ]);
  expect(rowsOf(checks, "reboot")).toEqual([
    "warn: On cp-1, net.ipv4.ip_forward is 1, and its files make it 0 at the next boot",
  ]);
  expect(rowsOf(checks, "machine-pool")).toEqual([]);
});

test("Rancher's collector gives etcd's state and the certificates", async () => {
  const root = "cp-1-2025-03-04_10_00_00";
  const checks = await reviewed({
    [`${root}/journald/rke2-server`]: "2025-03-04T10:00:00+0000 cp-1 rke2[1]: running\n",
    [`${root}/etcd/alarmlist`]: "memberID:1 alarm:NOSPACE\n",
    [`${root}/etcd/endpointstatus`]: "| https://127.0.0.1:2379 | 8e9e05c52164694d | 3.5.9 | 2.1 GB | true | false |\n",
    [`${root}/rke2/certs/server/client-admin.crt`]: "Certificate:\n    Not After : Mar 14 10:00:00 2025 GMT\n",
  });
  expect(checks.filter(({ outcome }) => outcome !== "not-collected").map(({ title }) => title)).toEqual([
    "etcd has raised the alarm NOSPACE, and refuses writes",
    "etcd's database on cp-1 takes 2003Mi, 98% of its default quota of 2Gi",
    "The certificate client-admin.crt on cp-1 ends in 10 days, on 2025-03-14 10:00 UTC, and nothing is known to renew it",
  ]);
});
