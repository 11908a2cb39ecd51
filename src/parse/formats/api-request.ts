import type { Level } from "../../model/records.ts";
import type { LineFormat } from "./format.ts";

const HEADER = /^stage=(\w+) verb=\S+ (?:code=(\d+) )?(?:took=([\d.]+)s )?/;
/** Kubernetes' own objective for a request about one object. */
const SLOW_SECONDS = 1;
/** Not found and conflict are how controllers learn, so of all client errors only these mean trouble. */
const TURNED_AWAY = new Set([401, 403, 429]);

function levelOf(stage: string, code: number, seconds: number): Level {
  if (code >= 500 || stage === "Panic") return "error";
  if (TURNED_AWAY.has(code) || seconds >= SLOW_SECONDS) return "warning";
  return stage === "RequestReceived" ? "debug" : "info";
}

/** A request as the envelope of an API audit log spells it. */
export const apiRequest: LineFormat = {
  name: "API request",
  levelInDigits: true,
  samples: [
    { text: "stage=RequestReceived verb=get requestURI=/api", level: "debug" },
    { text: "stage=ResponseComplete verb=get code=404 took=0.999s requestURI=/api", level: "info" },
    { text: "stage=ResponseComplete verb=get code=200 took=1.000s requestURI=/api", level: "warning" },
    { text: "stage=ResponseComplete verb=list code=429 took=0.001s requestURI=/api", level: "warning" },
    { text: "stage=ResponseComplete verb=update code=504 took=7.000s requestURI=/api", level: "error" },
  ],
  read(text) {
    const header = HEADER.exec(text);
    return header ? { level: levelOf(header[1]!, Number(header[2]), Number(header[3])) } : undefined;
  },
};
