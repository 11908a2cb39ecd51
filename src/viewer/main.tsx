import { render, type JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { formatCount } from "../report/format.ts";
import { enhancePage } from "./page.ts";
import { totalOf } from "./parts.ts";
import { REVIEW_VIEWS, ReviewView } from "./review-view.tsx";
import { linkTo, useRoute, type Route } from "./route.ts";
import { TABLES, type TableName } from "./tables/definitions.ts";
import { TableView } from "./tables/table-view.tsx";
import { Workbench } from "./workbench.tsx";

const tables = (Object.keys(TABLES) as TableName[]).filter((name) => totalOf(name) > 0);
const views = [
  { name: "overview", title: "Overview", count: 0 },
  { name: "timeline", title: "Timeline and logs", count: 0 },
  ...REVIEW_VIEWS,
  ...tables.map((name) => ({ name, title: TABLES[name].title, count: totalOf(name) })),
];
/** So that a tab leads back to where the reader left it. */
const lastRoutes = new Map<string, Route>();

function viewOf(route: Route): string {
  return views.find(({ name }) => name === route.view)?.name ?? "overview";
}

function Tabs(): JSX.Element {
  const route = useRoute();
  lastRoutes.set(viewOf(route), route);
  return (
    <>
      {views.map(({ name, title, count }) => (
        <a
          key={name}
          href={linkTo({ ...lastRoutes.get(name), view: name })}
          aria-current={name === viewOf(route) ? "page" : undefined}
        >
          {title}
          {count > 0 && <small>{formatCount(count)}</small>}
        </a>
      ))}
    </>
  );
}

function Viewer(): JSX.Element | null {
  const route = useRoute();
  const view = viewOf(route);
  useLayoutEffect(() => void document.documentElement.classList.toggle("viewing", view !== "overview"), [view]);
  if (view === "overview") return null;
  if (view === "review") return <ReviewView />;
  return view === "timeline" ? (
    <Workbench route={route} />
  ) : (
    <TableView key={view} name={view as TableName} route={route} />
  );
}

enhancePage();
render(<Tabs />, document.getElementById("tabs")!);
render(<Viewer />, document.getElementById("viewer")!);
