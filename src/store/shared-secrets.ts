import { rowMasker } from "./known-secrets.ts";
import type { Store } from "./store.ts";

function alsoMasking(store: Store, { knownSecrets }: Store): Store {
  const masked = rowMasker(knownSecrets);
  return {
    ...store,
    knownSecrets: [...store.knownSecrets, ...knownSecrets],
    query: async (sql, values) => masked(await store.query(sql, values)),
    async *stream<Row>(...request: Parameters<Store["stream"]>) {
      for await (const rows of store.stream<Row>(...request)) yield masked(rows);
    },
  };
}

/** A value that only one of two stores knows to be secret would otherwise show up as a difference between them. */
export function sharingSecrets(one: Store, other: Store): [Store, Store] {
  return [alsoMasking(one, other), alsoMasking(other, one)];
}
