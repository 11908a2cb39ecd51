// What a host's name says about whose host it is.
import { isIP } from "node:net";

/** Domains that a system or a cloud hands to everyone. */
const DEFAULT_DOMAIN =
  /\.(?:local|localdomain|lan|home|novalocal|openstacklocal|(?:.+\.)?internal|internal\.cloudapp\.net)$/;
/** What installers, tutorials and habit call a machine. Numbers and single letters are left out before a word is looked up. */
const DEFAULT_WORD =
  /^(?:k|kube(?:rnetes|adm)?|ocp|okd|rke|micro|kind|minikube|crc|docker|desktop|cluster|dev|test|lab|prod|stag(?:e|ing)|ubuntu|debian|centos|rhel|rocky|fedora|raspberrypi|vagrant|localhost|ip|vm|srv|host|server|(?:k|kube)?(?:node|master|worker)s?|cp|control(?:ler|plane)?|plane|agent|minion|compute|infra|etcd|bootstrap|bastion|gpu)$/;

function wordsOf(name: string): string[] {
  return name.split(/[^a-z]+/).filter((word) => word.length > 1);
}

export function shortNameOf(name: string): string {
  return isIP(name) ? name : name.toLowerCase().split(".", 1)[0]!;
}

/** Whether many clusters have a host of this name, such as `worker-1`, `localhost` or `ip-10-0-0-5.ec2.internal`. */
export function isDefaultName(name: string): boolean {
  return (
    isIP(name) !== 0 || wordsOf(name.toLowerCase().replace(DEFAULT_DOMAIN, "")).every((word) => DEFAULT_WORD.test(word))
  );
}

/** The last two labels of a host's domain, if somebody chose it. */
export function ownDomainOf(name: string): string | undefined {
  const labels = name.toLowerCase().split(".");
  return isIP(name) || labels.length < 3 || DEFAULT_DOMAIN.test(name) ? undefined : labels.slice(-2).join(".");
}

/** Whether two hosts look named by one hand: in one domain, or with a word in common that is no default. */
export function areKin(one: string, other: string): boolean {
  const domain = ownDomainOf(one);
  if (domain !== undefined && domain === ownDomainOf(other)) return true;
  const words = wordsOf(shortNameOf(one)).filter((word) => !DEFAULT_WORD.test(word));
  return wordsOf(shortNameOf(other)).some((word) => words.includes(word));
}
