import type { Level } from "../../model/records.ts";
import { readTimeValue } from "../time/read-stamp.ts";
import { type LineFormat, levelNamed } from "./format.ts";

// Fields are found by expression because pasted lines are often cut short, and parsing is ten times slower.
const OPENING = /^\{ ?"/;
const LEVEL = /"(?:level|severity|lvl|levelname|log\.level|@level|L)": ?"?(\w+)/;
const TIME = /"(?:ts|time|timestamp|@timestamp|t|T|\$date|asctime)": ?"?(\d[^",}]{8,40}(?:,\d{3})?)/;
const KUBERNETES = /^\{"ts":[\d.e+]+,"caller":"/;

function levelOf(text: string): Level {
  const word = LEVEL.exec(text)?.[1];
  if (word !== undefined) return levelNamed(word);
  // Kubernetes gives a verbosity to all but its errors.
  if (KUBERNETES.test(text)) return text.includes('"v":') ? "info" : "error";
  return "none";
}

export const json: LineFormat = {
  name: "JSON",
  samples: [
    {
      text: '{"level":"warn","ts":"2024-03-12T18:05:00.120+0800","caller":"wal/wal.go:805","msg":"slow fdatasync"}',
      level: "warning",
      time: "2024-03-12T10:05:00.120000Z",
    },
    {
      text: '{"level":"error","ts":1710237900.25,"logger":"controller","msg":"Reconciler error"}',
      level: "error",
      time: "2024-03-12T10:05:00.250000Z",
    },
    {
      text: '{"ts":1710237900250.5,"caller":"app/server.go:1","msg":"Failed to sync","err":"timeout"}',
      level: "error",
      time: "2024-03-12T10:05:00.250500Z",
    },
  ],
  read(text) {
    if (!OPENING.test(text)) return undefined;
    const time = TIME.exec(text)?.[1];
    return { level: levelOf(text), stamp: time === undefined ? undefined : readTimeValue(time) };
  },
};
