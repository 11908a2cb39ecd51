/** In items that are ordered by `keyOf`, the index of the first whose key is at least `key`. */
export function firstAtLeast<Item>(items: Item[], key: number, keyOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle]!) < key) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The items from `start` to `end`, both included, of those that are ordered by time. */
export function during<Item extends { time: number }>(items: Item[], start: number, end: number): Item[] {
  const indexOf = (time: number): number => firstAtLeast(items, time, (item) => item.time);
  return items.slice(indexOf(start), indexOf(Math.floor(end) + 1));
}

/** So that worker-2 comes before worker-10. */
export const compareNames = new Intl.Collator("en", { numeric: true }).compare;
