// One file of a bundle as text, with its secrets masked.
import { ByteSource, type Chunks } from "../../ingest/byte-source.ts";
import { readInputs } from "../../ingest/inputs.ts";
import { CREDENTIALS, UNDOES_OBFUSCATION } from "../../ingest/layouts/layout.ts";
import { isBinary } from "../../ingest/sniff.ts";
import { chooseReader } from "../../load/choose-reader.ts";
import type { Entry } from "../../model/entry.ts";
import type { Limits } from "../../model/limits.ts";
import { UserError } from "../../model/user-error.ts";
import { cutIntoParts } from "../../parse/combined/parts.ts";
import { objectsBesideSecrets } from "../../parse/documents/shelf.ts";
import { cleanText, isUtf16, utf16ToUtf8 } from "../../parse/text.ts";
import { KnownMasker } from "../../redact/known-masker.ts";
import type { KnownSecret } from "../../redact/known-secrets.ts";
import { maskSecrets } from "../../redact/secrets.ts";
import { isStore } from "../../store/kept.ts";
import { createScratchFolder } from "../../store/temporary-folder.ts";
import { asList, toYaml } from "./documents.ts";

interface Bundle {
  input: string;
  limits: Limits;
  tmpDir?: string;
  warn(message: string): void;
}

const HEAD_BYTES = 64 * 1024;
const PATHS_SUGGESTED = 20;
const WITHHELD = [CREDENTIALS, UNDOES_OBFUSCATION].map(({ reason }) => reason);
/** Where a Secret is laid out as files, each holds a bare value that no mask could know. */
const BARE_SECRET = /\/(?:secrets|kubernetes\.io~(?:secret|projected))\/|\/etc\/g?shadow-?$/;

function cannotPrint(path: string, reason: string): UserError {
  return new UserError(`Cannot print ${path}: ${reason.replace(/^holds/, "it holds")}.`);
}

/** With `path`, only that file, which is opened even if analysis skips it. */
async function* entriesOf({ input, limits, tmpDir }: Bundle, path?: string): AsyncGenerator<Entry> {
  const scratch = createScratchFolder(tmpDir);
  try {
    for await (const entry of readInputs([input], { limits, scratchFolder: scratch.path, warn() {}, opens: path })) {
      if (path === undefined || entry.path === path) yield entry;
    }
  } finally {
    scratch.remove();
  }
}

function listed(paths: string[]): string {
  const more = paths.length - PATHS_SUGGESTED;
  const lines = [...paths.toSorted().slice(0, PATHS_SUGGESTED), ...(more > 0 ? [`and ${more} more`] : [])];
  return lines.map((line) => `\n  ${line}`).join("");
}

/** The whole path of the one file that has this path, or whose path ends in it. */
export async function findFile(bundle: Bundle, given: string): Promise<string> {
  if (isStore(bundle.input))
    throw new UserError(`${bundle.input} is a store, which keeps no files; give cat the bundle, or use logs or get.`);
  const wanted = given.replace(/^\.?\/+/, "");
  const near = new Set<string>();
  for await (const { path } of entriesOf(bundle)) if (path.includes(wanted)) near.add(path);
  const fitting = near.has(wanted) ? [wanted] : [...near].filter((path) => path.endsWith(`/${wanted}`));
  if (fitting.length === 1) return fitting[0]!;
  if (fitting.length > 1)
    throw new UserError(`Several files end in ${wanted}; give more of the path:${listed(fitting)}`);
  const hint = near.size > 0 ? ` These have it in their paths:${listed([...near])}` : "";
  throw new UserError(`There is no file ${wanted} in the bundle.${hint}`);
}

async function textOf(entry: Entry): Promise<Chunks> {
  const { path, role } = entry;
  const body = new ByteSource(entry.body);
  const head = await body.peek(HEAD_BYTES);
  const refusal = (reason: string): UserError => cannotPrint(path, reason);
  const choice = role.is === "skipped" ? role : chooseReader(role, head);
  if (choice.is === "skipped" && WITHHELD.includes(choice.reason)) throw refusal(choice.reason);
  if (choice.is === "skipped" && head.length === 0 && entry.size !== 0) throw refusal(choice.reason);
  if (isUtf16(head)) return utf16ToUtf8(body, head);
  if (isBinary(head)) throw refusal("it is binary");
  return body;
}

/** A Secret's annotations may repeat its values in any form, so a file that holds one is written anew. */
function withoutSecretObjects(text: string, { path, role }: Entry, { limits, warn }: Bundle): string {
  const read = objectsBesideSecrets(text, path, role, limits);
  if (read?.objects.length) {
    for (const problem of read.problems) warn(`warning: ${path}: ${problem}`);
    warn(`${path} holds Secrets, so its objects are shown as get shows them, on other lines.`);
    return toYaml(asList(read.objects.map(({ body }) => body)));
  }
  // The bundle's own folder may have any name.
  const isBare = role.is !== "log" && BARE_SECRET.test(path.replace(/^[^/]*/, ""));
  if (read || isBare) throw cannotPrint(path, CREDENTIALS.reason);
  return text;
}

/** A file is masked whole, since a secret may be known only by the lines around it. One past the limit is, in parts. */
export async function* maskedFile(bundle: Bundle, path: string, secrets: KnownSecret[]): AsyncGenerator<string> {
  const { limits, warn } = bundle;
  const known = new KnownMasker(secrets);
  for await (const entry of entriesOf(bundle, path)) {
    for await (const { bytes, isCut } of cutIntoParts(await textOf(entry), limits.documentBytes, true)) {
      const text = cleanText(new TextDecoder().decode(bytes));
      yield maskSecrets(known.mask(withoutSecretObjects(text, entry, bundle)));
      if (isCut) warn(`warning: a line was cut at ${limits.documentBytes} bytes; raise --max-document-size.`);
    }
    if (entry.damage) warn(`warning: ${path} is not whole: ${entry.damage}.`);
    return;
  }
}
