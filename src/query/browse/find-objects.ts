// From a word as kubectl takes it, such as `po`, `routes` or `networks.operator`, to the objects of that kind.
import { textAt, wordsAt } from "../../kube/fields.ts";
import { groupOf, groupOfResource, withoutGroup } from "../../kube/groups.ts";
import { spellsKind, wellKnownKind } from "../../kube/kind-names.ts";
import type { ApiObject } from "../../model/documents.ts";
import { compareText, distinct, groupBy } from "../../model/lists.ts";
import { listKinds, readAnyKind, readInEveryGroup, type ShelfQuery } from "../../store/any-kind.ts";
import type { Store } from "../../store/store.ts";

const DEFINITION = "CustomResourceDefinition";

export interface Found {
  /** With no group. */
  kind: string;
  objects: ApiObject[];
  /** The other kinds that the word fits, each as `kind.group`. */
  others: string[];
}

/** `deployment.apps`, as kubectl writes a kind before a name. */
export function resourceOf(object: ApiObject): string {
  return [withoutGroup(object.kind).toLowerCase(), groupOf(object)].filter(Boolean).join(".");
}

function namesIn({ body }: ApiObject): string[] {
  const names = ["plural", "singular", "kind"].map((field) => textAt(body, "spec", "names", field)?.toLowerCase());
  return distinct([...names, ...wordsAt(body, "spec", "names", "shortNames")]);
}

async function definitionsNaming(store: Store, word: string): Promise<ApiObject[]> {
  if (!/^[a-z\d-]+$/.test(word)) return [];
  // Descriptions make a CRD long, and hold every short word. None stands there alone on its line or in quotes.
  const matching = `(?im)(?:(?:- |plural: |singular: |kind: )${word}$|"${word}")`;
  return (await readAnyKind(store, [DEFINITION], { matching })).filter((each) => namesIn(each).includes(word));
}

/** The CRD of an object's kind, if the bundle holds it. */
export async function definitionOf(store: Store, object: ApiObject): Promise<ApiObject | undefined> {
  const group = groupOf(object);
  if (!group.includes(".")) return undefined;
  const definitions = await definitionsNaming(store, withoutGroup(object.kind).toLowerCase());
  return definitions.find(({ body }) => textAt(body, "spec", "group") === group);
}

async function kindsNamed(store: Store, word: string): Promise<string[]> {
  const known = wellKnownKind(word);
  if (known !== undefined) return [known];
  const held = (await listKinds(store)).filter((kind) => spellsKind(word, kind));
  if (held.length > 0) return held;
  return distinct((await definitionsNaming(store, word)).map(({ body }) => textAt(body, "spec", "names", "kind")));
}

/** Undefined where the word is no kind that is well known, held or defined. */
export async function findObjects(
  store: Store,
  word: string,
  onProblem?: ShelfQuery["onProblem"],
): Promise<Found | undefined> {
  const [name, group] = [withoutGroup(word).toLowerCase(), groupOfResource(word.toLowerCase())];
  const kinds = await kindsNamed(store, name);
  if (kinds.length === 0) return undefined;
  const all = await readInEveryGroup(store, kinds, { onProblem });

  // A kind with a dot is the namesake of a well-known one, and has to be asked for by its group.
  const isMeant = (object: ApiObject): boolean => {
    if (group === "") return !object.kind.includes(".");
    const own = groupOf(object);
    return own === ""
      ? wellKnownKind(word) === object.kind && object.origin !== "api"
      : `${own}.`.startsWith(`${group}.`);
  };
  // A well-known kind may have moved between groups, and kubectl's text names none.
  const keyOf = (object: ApiObject): string => (wellKnownKind(name) === object.kind ? "" : resourceOf(object));
  const [first] = [...groupBy(all.filter(isMeant), keyOf)].sort(([a], [b]) => compareText(a, b));
  const objects = (first?.[1] ?? []).sort(
    (a, b) => compareText(a.namespace, b.namespace) || compareText(a.name, b.name),
  );
  const chosen = new Set(objects);
  const isAmbiguous = objects.length === 0 || (group === "" && wellKnownKind(name) === undefined);
  const others = isAmbiguous ? distinct(all.filter((object) => !chosen.has(object)).map(resourceOf)) : [];
  return { kind: withoutGroup(objects[0]?.kind ?? kinds[0]!), objects, others };
}
