import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { loadBundle, quoteAt, type Bundle } from "./bundle.ts";
import { Clock } from "./clock.ts";
import { DocumentText, Drawer, Whereabouts } from "./drawer.tsx";
import { useLoaded } from "./hooks.ts";
import { Loading } from "./loading.tsx";
import { LogPanel } from "./logs/log-panel.tsx";
import { adjust, type Route } from "./route.ts";
import { resolveTarget } from "./targets.ts";
import { Timeline } from "./timeline/timeline.tsx";
import { windowOf } from "./timeline/window.ts";

/** The timeline, and below it the log list that follows it. */
export function Workbench({ route }: { route: Route }): JSX.Element {
  const bundle = useLoaded(loadBundle);
  return !bundle || bundle instanceof Error ? <Loading error={bundle} /> : <Panels bundle={bundle} route={route} />;
}

function Panels({ bundle, route: asked }: { bundle: Bundle; route: Route }): JSX.Element {
  const resolved = resolveTarget(bundle, asked);
  const route = { ...asked, ...resolved };
  useLayoutEffect(() => resolved && adjust(resolved), [asked]);
  const zone = bundle.zones.find((each) => each === route.zone) ?? "UTC";
  const clock = useMemo(() => new Clock(zone, bundle.yearKnown), [zone]);
  const [width, setWidth] = useState(0);
  const shown = windowOf(bundle, route);
  const view = { bundle, route, clock };
  const quote = route.document ? quoteAt(bundle, route.document) : undefined;
  return (
    <>
      <div class="workbench">
        <h1 class="unseen">Timeline and logs</h1>
        {shown && <Timeline {...view} shown={shown} onWidth={setWidth} />}
        <LogPanel {...view} shown={shown} width={width} />
      </div>
      {quote && (
        <Drawer key={route.document} title="Evidence" onClose={() => adjust({ document: undefined })}>
          <figure class="quote">
            <pre>{quote.text}</pre>
          </figure>
          <Whereabouts {...quote} />
          <DocumentText name={quote.document} quote={quote} />
        </Drawer>
      )}
    </>
  );
}
