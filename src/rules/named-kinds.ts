import { distinct } from "../model/lists.ts";
import { readShelvedKinds } from "../store/any-kind.ts";
import type { Facts } from "../store/facts.ts";
import type { Store } from "../store/store.ts";
import { leavesOf, listOf, matchersOf, type Rule } from "./rule.ts";

/** The facts with the shelved objects of the kinds that the rules name. Only rules see those. */
export async function withNamedKinds(store: Store, facts: Facts, rules: Rule[]): Promise<Facts> {
  const leaves = rules.flatMap(matchersOf).flatMap(leavesOf);
  const kinds = distinct(leaves.flatMap(({ object }) => (object ? listOf(object.kind) : [])));
  return { ...facts, objects: [...facts.objects, ...(await readShelvedKinds(store, kinds, facts.objects))] };
}
