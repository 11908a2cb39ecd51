// The data at the end of the page. A part is unpacked when a view first needs it.
import type { Tables } from "../report/report-data.ts";

function elementsOf(name: string): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(`script[data-part="${name}"]`)];
}

async function unpack(element: HTMLElement): Promise<unknown> {
  const binary = atob(element.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function readParts<Part>(name: string): Promise<Part[]> {
  return Promise.all(elementsOf(name).map(unpack)) as Promise<Part[]>;
}

const tables = new Map<string, Promise<unknown[]>>();

export function readTable<Name extends keyof Tables>(name: Name): Promise<Tables[Name][]> {
  const rows = tables.get(name) ?? readParts<unknown[]>(name).then((parts) => parts.flat());
  tables.set(name, rows);
  return rows as Promise<Tables[Name][]>;
}

/** How many rows the bundle has, which may be more than the report holds. */
export function totalOf(name: keyof Tables | "logs"): number {
  return Number(elementsOf(name)[0]?.dataset.total ?? 0);
}
