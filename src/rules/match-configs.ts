import type { Config, Json } from "../model/documents.ts";
import type { Quote } from "./signal.ts";
import { addTo } from "../model/lists.ts";
import { isFound, type Captures } from "./expression.ts";
import type { FactIndex } from "./fact-index.ts";
import { isBefore, isBetween, testField, textOf } from "./field-test.ts";
import { matchText, type Hit } from "./hit.ts";
import { listOf, type ConfigMatcher } from "./rule.ts";

const MAX_QUOTES = 4;

export async function matchConfigs({ facts, endsAt }: FactIndex, matcher: ConfigMatcher): Promise<Hit[]> {
  const names = listOf(matcher.name);
  const collectedAt = facts.manifest.yearKnown ? endsAt : undefined;
  const hits: Hit[][] = [];
  for (const config of facts.configs) {
    if (!names.includes(config.name) || config.text.trim() === "") continue;
    const lines = config.text.split("\n");
    const { lacks, field } = matcher;
    if (lacks !== undefined && lines.some((line) => isFound(lacks, line))) continue;
    if (field === undefined) hits.push(matchLines(config, lines, matcher, collectedAt));
    else hits.push(matchField(config, lines, { ...matcher, field }, await parseSettings(config.text)));
  }
  return hits.flat();
}

function hitOf(config: Config, quotes: Quote[], captures: Captures): Hit {
  return { via: "config", node: config.node, count: quotes.length, quotes: quotes.slice(0, MAX_QUOTES), captures };
}

function quoteAt({ path, line = 1 }: Config, lines: string[], offset: number): Quote {
  return { path, line: line + offset, text: lines[offset]! };
}

/** What is absent has no line, so the file's first stands for it. */
function quoteHead(config: Config, lines: string[]): Quote {
  const offset = lines.findIndex((line) => line.trim() !== "");
  return quoteAt(config, lines, offset);
}

function matchLines(config: Config, lines: string[], matcher: ConfigMatcher, collectedAt: number | undefined): Hit[] {
  if (matcher.matches === undefined) return [hitOf(config, [quoteHead(config, lines)], {})];
  const { above, below, beforeCollection } = matcher;
  const quotes = new Map<string, Quote[]>();
  for (const [offset, line] of lines.entries()) {
    const captures = matchText(matcher, line);
    if (!captures) continue;
    const isInBounds =
      Object.entries(above ?? {}).every(([name, bound]) => isBetween(captures[name] ?? "", bound, undefined)) &&
      Object.entries(below ?? {}).every(([name, bound]) => isBetween(captures[name] ?? "", undefined, bound));
    if (isInBounds && (beforeCollection === undefined || isBefore(captures[beforeCollection], collectedAt))) {
      addTo(quotes, JSON.stringify(captures), quoteAt(config, lines, offset));
    }
  }
  return [...quotes].map(([captures, found]) => hitOf(config, found, JSON.parse(captures) as Captures));
}

function matchField(
  config: Config,
  lines: string[],
  matcher: ConfigMatcher & { field: string },
  root: Json | undefined,
): Hit[] {
  const [above, below] = [matcher.above, matcher.below].map((bound) => (typeof bound === "number" ? bound : undefined));
  const result = root && testField(root, { ...matcher, above, below, beforeCollection: undefined }, undefined);
  if (!result) return [];
  if (!result.found) return [hitOf(config, [quoteHead(config, lines)], {})];
  const { field, value } = result.found;
  // The parsers give no positions. The keys on the way to the value come in order, in tables and in nested maps alike.
  let offset = 0;
  for (const key of field.replace(/\[[^"\]]*\]/g, "").match(/[^.[\]"]+/g) ?? []) {
    const next = lines.findIndex((line, at) => at >= offset && !/^\s*#/.test(line) && line.includes(key));
    offset = Math.max(offset, next);
  }
  const isShown = typeof value === "object" || lines[offset]!.includes(textOf(value));
  const quote = isShown ? quoteAt(config, lines, offset) : { path: config.path, text: `${field}: ${textOf(value)}` };
  return [hitOf(config, [quote], result.captures)];
}

/** TOML, YAML or JSON. Undefined for anything else, of which nothing can be said, not even that it lacks a key. */
export async function parseSettings(text: string): Promise<Json | undefined> {
  const [toml, yaml] = await Promise.all([import("smol-toml"), import("js-yaml")]);
  for (const parse of [() => toml.parse(text), () => yaml.load(text, { json: true, maxAliases: 0 })]) {
    try {
      const root = parse();
      if (typeof root === "object" && root !== null) return root as Json;
    } catch {
      continue;
    }
  }
  return undefined;
}
