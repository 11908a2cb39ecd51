// What it takes to find a field's line in the YAML or JSON that an object was read from.
import type { ApiObject, Place, Shelved } from "../model/documents.ts";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import { unshelve } from "../parse/documents/shelf.ts";
import { jsonRows } from "./database.ts";
import type { Store } from "./store.ts";

/** Of the objects and events that begin at these places. A store from before this table has none. */
export async function readOutlines(store: Store, places: Place[]): Promise<(Place & { outline: string })[]> {
  if (places.length === 0) return [];
  const wanted = jsonRows(
    places.map(({ path, line }) => ({ path, line })),
    { path: "VARCHAR", line: "INTEGER" },
  );
  return store.query(`SELECT path, line, outline FROM outlines SEMI JOIN ${wanted} USING (path, line)`);
}

/** The objects of those of these files that are on the shelf, with their outlines. They are not fit to be shown. */
export async function readShelvedFiles(store: Store, paths: string[]): Promise<ApiObject[]> {
  const wanted = jsonRows(
    paths.map((path) => ({ path })),
    { path: "VARCHAR" },
  );
  const files = await store.query<Shelved>(
    `SELECT path, coalesce(resource, '') AS resource, is_parsed AS isParsed, content FROM shelf SEMI JOIN ${wanted} USING (path)`,
  );
  return files.flatMap((file) => unshelve(file, DEFAULT_LIMITS).objects);
}
