import type { Facts } from "../diagnose/facts.ts";
import type { ApiEvent, ApiObject, Config, Place } from "../model/documents.ts";

export type Holder =
  | { is: "event"; key: string; value: ApiEvent }
  | { is: "object"; key: string; value: ApiObject }
  | { is: "config"; key: string; value: Config };

export const eventKey = (index: number): string => `e${index}`;
export const objectKey = (index: number): string => `o${index}`;

/** Returns the function that tells which event, object or configuration a quote was taken from. */
export function holderFinder(
  { events, objects, configs }: Facts,
  paths: Set<string>,
): (place: Place) => Holder | undefined {
  const byPath = new Map([...paths].map((path) => [path, [] as Holder[]]));
  configs.forEach((value, index) => byPath.get(value.path)?.push({ is: "config", key: `c${index}`, value }));
  objects.forEach((value, index) => byPath.get(value.path)?.push({ is: "object", key: objectKey(index), value }));
  events.forEach((value, index) => byPath.get(value.path)?.push({ is: "event", key: eventKey(index), value }));
  return ({ path, line = 1 }) => {
    let nearest: Holder | undefined;
    for (const holder of byPath.get(path) ?? []) {
      const { line: start = 1, text } = holder.value;
      if (start > line || start < (nearest?.value.line ?? 1)) continue;
      if (text === undefined || line < start + text.split("\n").length) nearest = holder;
    }
    return nearest;
  };
}
