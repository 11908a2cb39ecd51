import { unescape } from "node:querystring";
import type { Json } from "../model/documents.ts";
import { maskCredentials, SIGN_OF_CREDENTIALS } from "./credentials.ts";
import { MASK } from "./masks.ts";
import { hasSensitiveName, isRandomSecret, isSecretValue, maskNamedValues } from "./named-values.ts";
import { maskPrivateKeys } from "./private-keys.ts";
import { maskSecretData } from "./secret-data.ts";

export { PRIVATE_KEY_MASK } from "./masks.ts";

type JsonObject = { [key: string]: Json | undefined };

const MAY_HOLD_NAMED_SECRET =
  /(?:pass(?:word|wd|phrase)?|pwd|token|secret(?:list)?|key|auth(?:orization)?|credentials?|cookie|sig(?:nature)?|psk)(?:[^a-z]|$)|dockerc/i;

/** Credentials that their issuers made recognisable. */
const KNOWN_TOKEN = new RegExp(
  [
    String.raw`eyJ(?<=(?:^|[^\w-]|\\[nrt]|\\u00..|%..)eyJ)[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?`,
    String.raw`sha256~[\w-]{40,}`,
    String.raw`K10[0-9a-f]{64}::[^\s"'\\]+`,
    String.raw`k8s-aws-v1\.[\w-]{20,}`,
    String.raw`\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
    String.raw`\b(?:AIza|ya29\.|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|hv[sb]\.|dckr_pat_|[sr]k_live_)[\w-]{20,}`,
    String.raw`\bsk-(?:proj|ant)-[\w-]{20,}`,
    // The hash of a password, as in /etc/shadow, htpasswd and an Ignition file.
    String.raw`\$(?:[156y]|2[aby]|apr1)\$[\w./=$]{20,}`,
    String.raw`hooks\.slack\.com/services/[\w/]+`,
  ].join("|"),
  "g",
);
/** Six characters of public id, then the secret. An Event's name has the same shape, with a hexadecimal tail. */
const BOOTSTRAP_TOKEN = /(?<![\w./-])([a-z0-9]{6}\.)(?=[a-z]{0,15}\d)(?![0-9a-f]{16})[a-z0-9]{16}(?![\w-]|\.\w)/g;

const BASE64_RUN = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40,}={0,2}/g;
const PERCENT_ENCODED_RUN = /(?<![\w%.~+/=-])[\w.~+/=-]*%[0-9A-F]{2}[\w%.~+/=:@-]*/g;
/** Encodings inside encodings: a key in a kubeconfig in an Ignition file in a Secret. */
const DEEPEST_ENCODING = 3;

/**
 * Text without a match, in any case, is left as it is. Most lines are, and cost one search. SQL uses it too, to spare
 * those lines the way to JavaScript, so it keeps to what RE2 knows.
 */
export const SIGN_OF_SECRET = [
  MAY_HOLD_NAMED_SECRET.source,
  SIGN_OF_CREDENTIALS,
  String.raw`%(?:2[02]|3[AD])|(?:^|[^a-z0-9+/])[a-z0-9+/]{40}|\.[a-z0-9]{16}(?:\W|$)`,
  String.raw`eyJ|sha256~|k8s-aws-v1|A[KS]IA|AIza|ya29\.|gh[pousr]_|_pat_|glpat-|xox[abprs]-|hv[sb]\.|k_live_|sk-(?:proj|ant)-|\.slack\.`,
  String.raw`\$(?:[156y]|2[aby]|apr1)\$`,
].join("|");
const HAS_SIGN_OF_SECRET = new RegExp(SIGN_OF_SECRET, "i");

function maskEncoded(text: string, depth: number): string {
  const hides = (decoded: string): boolean => maskOnce(decoded, depth + 1) !== decoded;
  const masked = text.replace(BASE64_RUN, (run) => {
    if (!/[A-Z]/.test(run)) return run;
    // Gzip: what it holds cannot be judged cheaply, and nobody reads it in a report.
    return run.startsWith("H4sI") || hides(Buffer.from(run, "base64").toString("latin1")) ? MASK : run;
  });
  if (!/%(?:2[02]|3[AD])/.test(masked)) return masked;
  return masked.replace(PERCENT_ENCODED_RUN, (run) => (hides(unescape(run)) ? MASK : run));
}

function maskOnce(text: string, depth: number): string {
  if (!HAS_SIGN_OF_SECRET.test(text)) return text;
  let masked = maskPrivateKeys(text);
  if (depth < DEEPEST_ENCODING) masked = maskEncoded(masked, depth);
  masked = masked.replace(KNOWN_TOKEN, MASK).replace(BOOTSTRAP_TOKEN, `$1${MASK}`);
  masked = maskCredentials(masked);
  return MAY_HOLD_NAMED_SECRET.test(masked) ? maskNamedValues(maskSecretData(masked)) : masked;
}

/** Replaces secrets by a mask. The text keeps its number of lines, and masking it again changes nothing. */
export function maskSecrets(text: string): string {
  return maskOnce(text, 0);
}

/** A copy of an API object without its secrets. A Secret is known by its `kind`. */
export function maskObject(body: JsonObject): JsonObject {
  const isEnvEntry = typeof body.name === "string";
  return mapValues(body, (value, key) => {
    if (key.endsWith("/last-applied-configuration")) return MASK;
    if (body.kind === "Secret" && (key === "data" || key === "stringData")) return maskAll(value);
    return maskField(isEnvEntry && key === "value" ? String(body.name) : key, value);
  });
}

function mapValues(object: JsonObject, change: (value: Json, key: string) => Json): JsonObject {
  const copy = { ...object };
  for (const key of Object.keys(copy)) if (copy[key] !== undefined) copy[key] = change(copy[key], key);
  return copy;
}

function maskAll(value: Json): Json {
  return value !== null && typeof value === "object" && !Array.isArray(value) ? mapValues(value, () => MASK) : MASK;
}

function maskField(name: string, value: Json): Json {
  if (value === null || typeof value === "boolean") return value;
  if (Array.isArray(value)) return value.map((item, index) => maskField(flagBefore(value, index) ?? name, item));
  if (typeof value === "object") return maskObject(value);
  if (hasSensitiveName(name) && isSecretValue(name, String(value))) return MASK;
  if (typeof value !== "string") return value;
  return isRandomSecret(name, value) ? MASK : maskSecrets(value);
}

/** In `args: ["--password", "x"]`, an item's name is the item before it. */
function flagBefore(items: Json[], index: number): string | undefined {
  const [flag, item] = [items[index - 1], items[index]];
  return typeof flag === "string" && /^--?[\w-]+$/.test(flag) && !String(item).startsWith("-") ? flag : undefined;
}
