import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FindingData } from "../../report/report-data.ts";
import { steppedIndex, type VisibleRows } from "../hooks.ts";
import type { LaneNode, Row } from "./lanes.ts";
import { ROW_HEIGHT } from "./paint.ts";

interface TreeProps {
  rows: Row[];
  visible: VisibleRows;
  findings: FindingData[];
  picked: LaneNode | undefined;
  onPick(row: Row): void;
  onToggle(row: Row): void;
}

/** The lanes' names. */
export function Tree({ rows, visible, findings, picked, onPick, onToggle }: TreeProps): JSX.Element {
  const [focused, setFocused] = useState(picked);
  const index = Math.max(
    0,
    rows.findIndex(({ lane }) => lane === focused),
  );
  const focus = (target: number): void => {
    if (!rows[target]) return;
    setFocused(rows[target].lane);
    visible.reveal(target);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [row, stepped] = [rows[index], steppedIndex(event.key, index, rows.length)];
    if (!row) return;
    if (stepped !== undefined) focus(stepped);
    else if (event.key === "Enter" || event.key === " ") onPick(row);
    else if (event.key === (row.isOpen ? "ArrowLeft" : "ArrowRight")) onToggle(row);
    else if (event.key === "ArrowRight") focus(index + 1);
    else if (event.key === "ArrowLeft") focus(rows.findIndex(({ lane }) => lane === row.lane.parent));
    else return;
    event.preventDefault();
  };
  const isRendered = index >= visible.start && index < visible.end;
  return (
    <div
      class="tree"
      role="tree"
      aria-label="Lanes"
      tabIndex={0}
      aria-activedescendant={isRendered ? `lane-${rows[index]!.lane.id}` : undefined}
      style={{ height: `${rows.length * ROW_HEIGHT}px`, paddingTop: `${visible.start * ROW_HEIGHT}px` }}
      onKeyDown={onKeyDown}
    >
      {rows.slice(visible.start, visible.end).map((row) => {
        const { lane, depth, isOpen } = row;
        const role = findings.find(({ number }) => number === lane.finding)?.type;
        const onClick = ({ target }: MouseEvent): void => {
          setFocused(lane);
          if ((target as HTMLElement).classList.contains("twisty")) onToggle(row);
          else onPick(row);
        };
        return (
          <div
            key={lane.id}
            id={`lane-${lane.id}`}
            role="treeitem"
            class={`lane is-${lane.type}${row === rows[index] ? " focused" : ""}`}
            aria-level={depth + 1}
            aria-expanded={lane.children.length > 0 ? isOpen : undefined}
            aria-selected={lane === picked}
            title={lane.label}
            style={{ paddingLeft: `${6 + depth * 14}px` }}
            onClick={onClick}
          >
            <span class={lane.children.length > 0 ? "twisty" : "leaf"}>{role && <i class={`sign ${role}`} />}</span>
            <span class="name">
              <bdi>{lane.name}</bdi>
            </span>
          </div>
        );
      })}
    </div>
  );
}
