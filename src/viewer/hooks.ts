import { Virtualizer, elementScroll, observeElementOffset, observeElementRect } from "@tanstack/virtual-core";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";

const SETTLE_MS = 60;

/** A value that changes quickly, as it was when it last came to rest. */
export function useSettled<Value>(value: Value, changes: unknown[]): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLE_MS);
    return () => clearTimeout(timer);
  }, changes);
  return settled;
}

/** Undefined until the value is there, and an Error if it never will be. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | Error | undefined {
  const [value, setValue] = useState<Value | Error>();
  useEffect(() => void load().then(setValue, (cause) => setValue(new Error(String(cause)))), []);
  return value;
}

export interface VisibleRows {
  /** The rows to render, of which `end` is the first that is not. */
  start: number;
  end: number;
  reveal(index: number): void;
}

/** Which of many rows of one height are in or near sight. `headHeight` is covered by a heading that sticks. */
export function useVisibleRows(
  scroller: RefObject<HTMLElement | null>,
  count: number,
  rowHeight: number,
  headHeight = 0,
): VisibleRows {
  const [, setRenders] = useState(0);
  const options = {
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 12,
    paddingStart: headHeight,
    observeElementRect,
    observeElementOffset,
    scrollToFn: elementScroll,
    onChange: () => setRenders((renders) => renders + 1),
  };
  const [virtualizer] = useState(() => new Virtualizer<HTMLElement, HTMLElement>(options));
  virtualizer.setOptions(options);
  useLayoutEffect(() => virtualizer._didMount(), []);
  useLayoutEffect(() => virtualizer._willUpdate());
  const items = virtualizer.getVirtualItems();
  return {
    start: items[0]?.index ?? 0,
    end: (items.at(-1)?.index ?? -1) + 1,
    reveal(index) {
      const element = scroller.current!;
      const room = element.clientHeight - headHeight - rowHeight;
      const below = index * rowHeight - element.scrollTop;
      const beyond = below < 0 ? below : Math.max(0, below - room);
      // A step to the next row scrolls by that row, and a jump lands in the middle.
      element.scrollTop += Math.abs(beyond) <= rowHeight ? beyond : below - room / 2;
    },
  };
}

export function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry!.contentRect.width)));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return width;
}

/** Where an arrow or paging key leads in a list, or undefined for any other key. */
export function steppedIndex(key: string, index: number, count: number): number | undefined {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: 10,
    PageUp: -10,
    End: count,
    Home: -count,
  };
  return key in steps && count > 0 ? Math.max(0, Math.min(count - 1, index + steps[key]!)) : undefined;
}
