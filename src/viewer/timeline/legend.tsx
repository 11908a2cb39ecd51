import type { JSX } from "preact";
import { MARK_SHAPES } from "./marks.ts";

const SWATCHES = {
  "quiet-bar": "Log lines, each lane at its own scale",
  "warn-bar": "Warnings; a doubtful state",
  "error-bar": "Errors; a bad state",
  "good-bar": "Running, ready or serving",
  effect: "A metric, from zero to its highest value or to 100%",
  hatched: "Not covered: the bundle says nothing",
};

const CONTROLS = {
  "Drag the lanes; A, D": "Pan",
  "Ctrl and wheel; W, S": "Zoom",
  "Drag on the axis": "Select a range for the log",
  "I, O": "Start and end the range at the cursor",
  "Click a lane": "Show only its lines",
  "Arrows, Enter": "Move, fold and pick",
  "N, P": "Next and previous error",
  "/": "Search",
  Esc: "Leave the search; close the details",
};

export function Legend(): JSX.Element {
  return (
    <details class="legend">
      <summary>Legend and keys</summary>
      <div>
        <ul class="plain">
          {Object.entries(SWATCHES).map(([colour, name]) => (
            <li key={colour}>
              <i style={{ background: `var(--${colour})` }} />
              {name}
            </li>
          ))}
          {Object.values(MARK_SHAPES)
            .reverse()
            .map(({ path, fill, stroke, name }) => (
              <li key={name}>
                <svg viewBox="-10 0 20 24" aria-hidden="true">
                  <path d={`M0 0${path}`} style={{ fill: `var(--${fill})`, stroke: `var(--${stroke})` }} />
                </svg>
                {name}
              </li>
            ))}
        </ul>
        <dl class="particulars">
          {Object.entries(CONTROLS).flatMap(([how, what]) => [<dt key={how}>{how}</dt>, <dd key={what}>{what}</dd>])}
        </dl>
      </div>
    </details>
  );
}
