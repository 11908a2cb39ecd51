import { readTimeValue } from "../time/read-stamp.ts";
import { SECOND, type Stamp } from "../time/stamp.ts";
import type { Envelope } from "./envelope.ts";
import { asLine, parseJsonLine } from "./json-line.ts";

interface AuditEvent {
  stage?: unknown;
  verb?: unknown;
  requestURI?: unknown;
  objectRef?: { name?: unknown; resource?: unknown };
  user?: { username?: unknown };
  userAgent?: unknown;
  sourceIPs?: unknown[];
  responseStatus?: { code?: unknown; reason?: unknown; message?: unknown };
  requestReceivedTimestamp?: unknown;
  stageTimestamp?: unknown;
}

/** `oc adm node-logs` puts the node's name first. */
const OPENING = /^(?:[\w.-]{1,253} )?(?=\{"kind":"Event","apiVersion":"audit\.k8s\.io\/)/;
const BODY = /,"(?:request|response)Object":/;
const TIMES = ',"requestReceivedTimestamp":';
/** These stay open by design, so how long they took says nothing. */
const LONG_RUNNING = /[?&]watch=(?:true|1)|\/(?:exec|attach|portforward|log|proxy)(?:$|[/?])/;

/** The bodies can be Secrets, and so long that the line was cut before the times that follow them. */
function withoutBodies(event: string): string {
  const start = event.search(BODY);
  if (start < 0) return event;
  const end = event.lastIndexOf(TIMES);
  return event.slice(0, start) + (end > start ? event.slice(end) : "}");
}

function stampOf(time: unknown): Stamp | undefined {
  return typeof time === "string" ? readTimeValue(time) : undefined;
}

function duration(event: AuditEvent, end: Stamp | undefined): string | undefined {
  if (event.stage === "RequestReceived" || event.verb === "watch") return undefined;
  const start = stampOf(event.requestReceivedTimestamp);
  if (!start || !end || LONG_RUNNING.test(String(event.requestURI))) return undefined;
  return `${(Math.max(end.micros - start.micros, 0) / SECOND).toFixed(3)}s`;
}

/** Every other request has the name in its address. Events are left out, since no two have the same name. */
function nameOfNew({ verb, objectRef }: AuditEvent): unknown {
  return verb === "create" && objectRef?.resource !== "events" && objectRef?.name;
}

function field(name: string, value: unknown): string {
  if (typeof value !== "number" && (typeof value !== "string" || value === "")) return "";
  return /[\s"]/.test(String(value)) ? ` ${name}=${JSON.stringify(value)}` : ` ${name}=${value}`;
}

const SAMPLE_OPENING = '{"kind":"Event","apiVersion":"audit.k8s.io/v1","stage":"ResponseComplete"';
const SAMPLE_TIMES = `${TIMES}"2024-03-12T10:04:53.000000Z","stageTimestamp":"2024-03-12T10:05:00.120000Z"}`;

/** An event of an API server's audit log, cut down to the fields that say who asked what, and how it went. */
export const apiAudit: Envelope = {
  name: "API audit",
  samples: [
    {
      line: `${SAMPLE_OPENING},"requestURI":"/api/v1/nodes/a","verb":"patch","user":{"username":"system:node:a"},"sourceIPs":["10.0.0.7"],"userAgent":"kubelet/v1.30.0 (linux/amd64)","responseStatus":{"code":500,"message":"timed out"},"requestObject":{"data":"x"}${SAMPLE_TIMES}`,
      text: 'stage=ResponseComplete verb=patch code=500 took=7.120s requestURI=/api/v1/nodes/a message="timed out" username=system:node:a userAgent=kubelet/v1.30.0 sourceIP=10.0.0.7',
    },
    {
      line: `node-a ${SAMPLE_OPENING},"requestURI":"/api/v1/pods?watch=true","verb":"watch"${SAMPLE_TIMES}`,
      text: "stage=ResponseComplete verb=watch requestURI=/api/v1/pods?watch=true",
    },
  ].map((sample) => ({ ...sample, time: "2024-03-12T10:05:00.120000Z" })),
  unwrap(line) {
    const opening = OPENING.exec(line);
    const event = opening && parseJsonLine<AuditEvent>(withoutBodies(line.slice(opening[0].length)));
    if (!event) return undefined;
    const { responseStatus: status, userAgent } = event;
    const stamp = stampOf(event.stageTimestamp);
    const text =
      field("stage", event.stage) +
      field("verb", event.verb) +
      field("code", status?.code) +
      field("took", duration(event, stamp)) +
      field("requestURI", event.requestURI) +
      field("name", nameOfNew(event)) +
      field("reason", status?.reason) +
      field("message", status?.message) +
      field("username", event.user?.username) +
      field("userAgent", typeof userAgent === "string" && userAgent.split(" ", 1)[0]) +
      field("sourceIP", event.sourceIPs?.[0]);
    return { text: asLine(text.trimStart()), stamp };
  },
};
