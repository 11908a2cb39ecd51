const SHORTEST_DROPPED = 10;

/**
 * Returns the function that takes from node names what all of them begin and end with. Where room is short, that part
 * would push out the one that tells them apart.
 */
export function nodeNameShortener(nodes: string[]): (text: string) => string {
  const [first = "", ...others] = nodes;
  const shared = (pieces: string[], isShared: (name: string, piece: string) => boolean): string | undefined =>
    pieces.find((piece) => piece.length >= SHORTEST_DROPPED && others.every((name) => isShared(name, piece)));
  // A name's last two words stay, since `master-0` reads and `0` does not.
  const heads = [...first.replace(/\..*/, "").matchAll(/-(?=.*-)/g)]
    .map(({ index }) => first.slice(0, index + 1))
    .reverse();
  const tails = [...first.matchAll(/\.(?=[a-z])/gi)].map(({ index }) => first.slice(index));
  const head = others.length > 0 ? shared(heads, (name, piece) => name.startsWith(piece)) : undefined;
  const tail = shared(tails, (name, piece) => name.endsWith(piece));
  return (text) => {
    const beheaded = head ? text.replaceAll(head, "…") : text;
    return tail ? beheaded.replaceAll(tail, "") : beheaded;
  };
}
