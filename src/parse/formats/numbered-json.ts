import type { Level } from "../../model/records.ts";
import type { LineFormat } from "./format.ts";
import { json } from "./json.ts";

const LEVEL = /^\{.{0,400}?"level": ?(\d)\d[,}]/;
const BY_TENS: Level[] = ["none", "debug", "debug", "info", "warning", "error", "fatal"];

/** The JSON of pino and bunyan, whose levels are numbers. */
export const numberedJson: LineFormat = {
  name: "numbered JSON",
  levelInDigits: true,
  samples: [
    { text: '{"level":40,"time":1710237900000,"msg":"slow"}', level: "warning", time: "2024-03-12T10:05:00.000000Z" },
  ],
  read(text) {
    const tens = LEVEL.exec(text)?.[1];
    return tens === undefined ? undefined : { ...json.read(text), level: BY_TENS[Number(tens)] ?? "none" };
  },
};
