/** The first items, and how many others there are. */
export function listed<Item>(items: Item[], most: number): { items: Item[]; more: number } {
  return { items: items.slice(0, most), more: Math.max(0, items.length - most) };
}

/** What shows at once, and what waits behind a fold. A fold for one item would take that item's room. */
export function folded<Item>(items: Item[], shown: number): { first: Item[]; rest: Item[] } {
  const count = items.length <= shown + 1 ? items.length : shown;
  return { first: items.slice(0, count), rest: items.slice(count) };
}
