import { accessLog } from "./access-log.ts";
import { apiRequest } from "./api-request.ts";
import { auditd } from "./auditd.ts";
import { capnslog } from "./capnslog.ts";
import { dated } from "./dated.ts";
import type { LineFormat } from "./format.ts";
import { haproxy } from "./haproxy.ts";
import { json } from "./json.ts";
import { klog } from "./klog.ts";
import { levelFirst } from "./level-first.ts";
import { logfmt } from "./logfmt.ts";
import { logrus } from "./logrus.ts";
import { namedMonth } from "./named-month.ts";
import { numberedJson } from "./numbered-json.ts";
import { ovs } from "./ovs.ts";

/** The first that accepts a line reads it, so the general ones come last. */
export const FORMATS: LineFormat[] = [
  klog,
  numberedJson,
  json,
  logrus,
  apiRequest,
  auditd,
  logfmt,
  capnslog,
  ovs,
  haproxy,
  accessLog,
  dated,
  namedMonth,
  levelFirst,
];
