// Tells a site's own domain names from file names, field paths and the domains of public projects.

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** Endings that make a dotted word a domain wherever it stands. */
const CLEAR_ENDINGS = words(`com net org edu gov mil io biz xyz internal intranet intra local localdomain lan corp lab
  home example test testing novalocal openstacklocal`);
/** Endings that are also words, fields or file types. They count only at the end of three or more labels. */
const UNCLEAR_ENDINGS = words(`ae ai app ar at au be br ca ch cl cloud cn co cz de dev dk es eu fi fr gr hk hu ie il in
  info int ir it jp kr mx my nl no nz online ph pl prod pt ro ru sa se sg site sk tech th tr tw ua uk us vn za`);
const SECOND_LEVELS = words("ac co com edu gov ne net or org");

const PUBLIC_DOMAINS = words(`kubernetes.io k8s.io x-k8s.io openshift.io coreos.com etcd.io k3s.io rke2.io cattle.io
  rancher.io rancher.com docker.io docker.com quay.io gcr.io ghcr.io redhat.com redhat.io github.com github.io
  githubusercontent.com golang.org gopkg.in uber.org grpc.io go.dev containerd.io cri-o.io opencontainers.org cncf.io
  cilium.io projectcalico.org tigera.io ovn.org coredns.io istio.io linkerd.io prometheus.io opentelemetry.io
  cert-manager.io metal3.io metallb.io velero.io longhorn.io rook.io ceph.com kubevirt.io operatorframework.io
  argoproj.io fluxcd.io microk8s.io kernel.org freedesktop.org ubuntu.com debian.org centos.org fedoraproject.org
  apache.org w3.org ntp.org stackoverflow.com serverfault.com docs.openshift.com api.openshift.com docs.okd.io
  docs.aws.amazon.com csi.aws.com gke.io cloud.google.com mcr.microsoft.com learn.microsoft.com cluster.local`);

/** Labels that say what a host is for, and nothing about whose it is. */
export const GENERIC_LABELS = words(`api api-int apps registry mirror proxy console oauth oauth-openshift www internal
  console-openshift-console etcd dns ntp ldap vault elb ec2 s3 sts ecr dkr compute svc`);

function isPublic(labels: string[]): boolean {
  return [2, 3, 4].some((count) => PUBLIC_DOMAINS.has(labels.slice(-count).join(".")));
}

/** How many labels, counted from the right, belong to the registered name. */
export function registeredLength(labels: string[]): number {
  return labels.length > 2 && labels.at(-1)?.length === 2 && SECOND_LEVELS.has(labels.at(-2) ?? "") ? 3 : 2;
}

/** The start of a dotted word that is a site's own domain name, as `a.acme.com` is in `a.acme.com.yaml`. */
export function privateDomainIn(word: string, isUrlHost: boolean): string | undefined {
  const labels = (/[a-z]/.test(word) ? word : word.toLowerCase()).split(".");
  const last = labels.length - 1;
  const end = labels.findLastIndex(
    (label, index) =>
      index > 0 &&
      (CLEAR_ENDINGS.has(label.split("-")[0] ?? "") ||
        (index === last && (isUrlHost || last > 1) && UNCLEAR_ENDINGS.has(label)) ||
        (index === last && isUrlHost && last > 1 && /^[a-z]+$/.test(label) && label !== "svc")),
  );
  if (end < 0) return undefined;
  const domain = [...labels.slice(0, end), labels[end]?.split("-")[0] ?? ""].map((label) => label.toLowerCase());
  return isPublic(domain) || domain[0] === "localhost" ? undefined : word.slice(0, domain.join(".").length);
}
