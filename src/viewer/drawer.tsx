import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { DocumentRow, QuoteData } from "../report/report-data.ts";
import { useLoaded } from "./hooks.ts";
import { useKeys } from "./keys.ts";
import { Loading } from "./loading.tsx";
import { readTable } from "./parts.ts";

/** These keep the focus, since their next key opens the next line. From the list, Enter leads into the drawer. */
const STEPS_THROUGH_LINES = ".entries, .logs .toolbar *";

interface DrawerProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Drawer({ title, onClose, children }: DrawerProps): JSX.Element {
  const contents = useRef<HTMLDivElement>(null);
  useKeys({ escape: onClose });
  useLayoutEffect(() => {
    const [element, opener] = [contents.current!, document.activeElement as HTMLElement | null];
    if (!opener?.matches(STEPS_THROUGH_LINES)) element.focus({ preventScroll: true });
    return () => {
      if (!element.parentElement!.contains(document.activeElement)) return;
      const list = document.querySelector<HTMLElement>(".entries, .grid button");
      (opener?.closest("#viewer") ? opener : list)?.focus({ preventScroll: true });
    };
  }, []);
  return (
    <section class="drawer" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <button type="button" class="quiet" aria-label="Close" onClick={onClose}>
          ×
        </button>
      </header>
      <div class="contents" ref={contents} tabIndex={0}>
        {children}
      </div>
    </section>
  );
}

export function Whereabouts({ path, line }: { path: string; line?: number }): JSX.Element {
  return <p class="whereabouts">{line ? `${path}:${line}` : path}</p>;
}

/** An object's YAML or a piece of a file, with the quoted lines marked. */
export function DocumentText({ name, quote }: { name: string | undefined; quote?: QuoteData }): JSX.Element {
  const documents = useLoaded(() => readTable("documents"));
  const box = useRef<HTMLPreElement>(null);
  useEffect(() => box.current?.querySelector("mark")?.parentElement!.scrollIntoView({ block: "center" }), [documents]);
  if (!documents || documents instanceof Error) return <Loading error={documents} />;
  const found = documents.find(({ key }) => key === name);
  if (!found)
    return <p class="note">The report does not hold the {quote ? "text around this" : "YAML of this object"}.</p>;
  const lines = found.text.trimEnd().split("\n");
  const marked = found.numbers?.indexOf(found.line ?? 1) ?? (quote ? quotedLine(found, lines, quote) : -1);
  return (
    <>
      <h3>{found.title}</h3>
      {!quote && <Whereabouts {...found} />}
      <pre class={found.numbers ? "document rows" : "document"} tabIndex={0} ref={box}>
        {lines.map((text, index) => (
          <span
            key={index}
            data-line={found.numbers?.[index] ?? (found.numbered ? (found.line ?? 1) + index : undefined)}
          >
            {index === marked ? <mark>{text}</mark> : text || " "}
          </span>
        ))}
      </pre>
    </>
  );
}

/** An object is written out anew, so its lines no longer have the file's numbers, and the best match has to do. */
function quotedLine({ numbered, line = 1 }: DocumentRow, lines: string[], quote: QuoteData): number {
  if (numbered) return (quote.line ?? line) - line;
  const scores = lines.map((text) => {
    const [, key = "", value = ""] = /^[\s-]*(?:([\w./-]+): )?['"]?(.*?)['"]?$/.exec(text) ?? [];
    const start = value.slice(0, 120);
    return start && quote.text.includes(start)
      ? start.length + (quote.text.includes(key) ? key.length : -start.length)
      : 0;
  });
  const best = Math.max(...scores);
  return best > 0 ? scores.indexOf(best) : -1;
}
