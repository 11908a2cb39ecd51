import type { Role } from "../../model/entry.ts";
import { CREDENTIALS, matchRole, objects, type PathRule, skipped, UNDOES_OBFUSCATION } from "./layout.ts";

const RULES: PathRule[] = [
  [/(?:^|\/)(?:\._[^/]*|\.DS_Store|Thumbs\.db|desktop\.ini)$|\/__MACOSX\//, skipped("a desktop's own metadata")],
  [/\/\.git\//, skipped("version control data")],
  [/private_map(?:\.json)?$/, UNDOES_OBFUSCATION],
  [/(?:^|\/)event-filter\.html$/, skipped("repeats the events")],
  [/\.(?:key|pem|p12|pfx|jks|keytab|kubeconfig)$|\/\.kube\/config$/, CREDENTIALS],
  [/(?:^|\/)(?:kubeconfig(?:[-.][\w-]{1,20})?|(?:super-)?admin\.conf|id_(?:rsa|ecdsa|ed25519))$/, CREDENTIALS],
  // Only the outline of each Secret is taken from these.
  [/(?:^|\/)(?:secrets|pull-secret)\.(?:ya?ml|json)$/, objects({ resource: "secrets" })],
  [/(?:^|\/)(?:kubeadmin-password|known_tokens\.csv|pull-secret(?:\.\w+)?)$/, CREDENTIALS],
];

/** Files that diagnosis leaves alone wherever they turn up. */
export function neverRead(path: string): Role | undefined {
  return matchRole(RULES, path);
}
