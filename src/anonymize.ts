// Loaded only for `anonymize`, since the lists of suffixes and of words take a while to read.
import { distinct, groupBy } from "./model/lists.ts";
import { type Pseudonyms, stringsIn } from "./redact/pseudonymise.ts";
import { createPseudonyms } from "./redact/pseudonyms.ts";
import type { Facts } from "./store/facts.ts";
import type { Store } from "./store/store.ts";

/** Dotted words with the little before and after them that shows a host. Shapes have `0` for each word with a digit. */
const DOTTED_IN_SHAPE = String.raw`(?:://|@|lookup |dial )?[A-Za-z][A-Za-z0-]*(?:\.[A-Za-z][A-Za-z-]+)+(?::0)?`;

/**
 * For output that is drawn from these inputs. It knows their domains before anything is replaced, because a name may
 * stand alone long before its domain does.
 */
export async function pseudonymsFor(inputs: { store: Store; facts: Facts }[], output: object): Promise<Pseudonyms> {
  const all = inputs.map(({ facts }) => facts);
  const ofHosts = all.flatMap(({ sources }) =>
    sources.flatMap(({ pod, component }) => (pod === undefined && component) || []),
  );
  const byName = groupBy(
    all.flatMap(({ manifest }) => manifest.nodes),
    ({ name }) => name,
  );
  const nodes = [...byName].map(([name, same]) => ({
    name,
    aliases: distinct(same.flatMap(({ aliases }) => aliases)),
  }));
  const pseudonyms = createPseudonyms(
    nodes,
    all.flatMap(({ objects }) => objects),
    ofHosts,
  );
  const read = all.map(({ objects, events, configs }) => [objects, events, configs]);
  for (const text of new Set(stringsIn([output, read]))) pseudonyms.learn(text);
  for (const { store } of inputs) {
    const rows = await store.query<{ word: string }>(
      "SELECT DISTINCT unnest(regexp_extract_all(template, $dotted)) AS word FROM shapes ORDER BY word",
      { dotted: DOTTED_IN_SHAPE },
    );
    for (const { word } of rows) if (!/0(?!$)|[^:]0/.test(word)) pseudonyms.learn(word.replace(/:0$/, ":443"));
  }
  return pseudonyms;
}
