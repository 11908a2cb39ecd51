import type { Facts } from "../../diagnose/facts.ts";
import type { Json } from "../../model/documents.ts";
import type { LogLine } from "../../model/records.ts";
import { listAt, textAt, valueAt } from "../../parse/documents/fields.ts";
import type { Excerpts } from "../excerpts.ts";
import { containersOf, describeExit, isUnhealthy, nodeOf, qualifiedName, restartsOf, timeAt } from "../pods.ts";
import type { PodRow, RestartRow } from "../report-data.ts";
import { objectsOfKind } from "./cluster.ts";

const LAST_LINES = 12;

export function podRows(facts: Facts): PodRow[] {
  const rows = objectsOfKind(facts, "Pod")
    .filter(({ object }) => isUnhealthy(object))
    .map(({ object, document }): PodRow => {
      const { body } = object;
      const main = listAt(body, "status", "containerStatuses");
      const stuck = containersOf(object)
        .map((container) => valueAt(container, "state", "waiting") ?? valueAt(container, "state", "terminated"))
        .find((state) => state !== undefined && textAt(state, "exitCode") !== "0");
      const unmet = listAt(body, "status", "conditions").find(({ status, message }) => status === "False" && message);
      const reason = textAt(body, "status", "reason") ?? textAt(stuck, "reason") ?? textAt(body, "status", "phase");
      return {
        name: qualifiedName(object),
        document,
        node: nodeOf(object),
        condition: valueAt(body, "metadata", "deletionTimestamp")
          ? "Terminating"
          : (reason ?? "Unknown").replace(/^Running$/, "Not ready"),
        ready: `${main.filter(({ ready }) => ready === true).length}/${main.length || listAt(body, "spec", "containers").length}`,
        restarts: containersOf(object).reduce((sum, container) => sum + restartsOf(container), 0),
        created: timeAt(body, "metadata", "creationTimestamp"),
        message: textAt(body, "status", "message") ?? lastLineOf(stuck) ?? textAt(unmet, "message"),
      };
    });
  return rows.sort((a, b) => b.restarts - a.restarts);
}

export function restartRows(facts: Facts, { sources, lines }: Excerpts): RestartRow[] {
  const keyOf = (...names: (string | undefined)[]): string => names.join("/");
  const endedLogs = new Map<string, { index: number; lastTime: number }>();
  const linesOf = new Map<number, LogLine[]>();
  for (const [index, { id, namespace, pod, container, previous, lastTime = 0 }] of sources.entries()) {
    const key = keyOf(namespace, pod, container);
    if (!previous || lastTime < (endedLogs.get(key)?.lastTime ?? 0)) continue;
    endedLogs.set(key, { index, lastTime });
    linesOf.set(id, []);
  }
  for (const line of lines) linesOf.get(line.source)?.push(line);

  const rows = objectsOfKind(facts, "Pod").flatMap(({ object, document }) =>
    containersOf(object)
      .filter(restartsOf)
      .map((status): RestartRow => {
        const container = textAt(status, "name") ?? "";
        const ended = valueAt(status, "lastState", "terminated");
        const source = endedLogs.get(keyOf(object.namespace, object.name, container))?.index;
        const last = source === undefined ? undefined : lastWordsIn(linesOf.get(sources[source]!.id)!);
        return {
          pod: qualifiedName(object),
          container,
          document,
          node: nodeOf(object),
          restarts: restartsOf(status),
          exit: describeExit(ended),
          ended: timeAt(ended, "finishedAt"),
          lastWords: last?.text ?? lastLineOf(ended),
          source: last && source,
          line: last?.line,
        };
      }),
  );
  return rows.sort((a, b) => b.restarts - a.restarts);
}

/** The message of a container that ended is the tail of its log. */
function lastLineOf(state: Json | undefined): string | undefined {
  return textAt(state, "message")?.trim().split("\n").at(-1);
}

function lastWordsIn(lines: LogLine[]): LogLine | undefined {
  const said = lines.filter(({ text }) => text.trim()).sort((a, b) => b.line - a.line);
  const ending = said.filter(({ line, continues }) => line > said[0]!.line - LAST_LINES && !continues);
  const fatal = ending.find(({ level }) => level === "fatal") ?? ending.find(({ level }) => level === "error");
  return fatal ?? ending[0] ?? said.find(({ continues }) => !continues) ?? said[0];
}
