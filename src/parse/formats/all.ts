import { accessLog } from "./access-log.ts";
import { capnslog } from "./capnslog.ts";
import { dated } from "./dated.ts";
import type { LineFormat } from "./format.ts";
import { json } from "./json.ts";
import { klog } from "./klog.ts";
import { levelFirst } from "./level-first.ts";
import { logrus } from "./logrus.ts";
import { namedMonth } from "./named-month.ts";

/** The first that accepts a line reads it, so the general ones come last. */
export const FORMATS: LineFormat[] = [klog, json, logrus, capnslog, accessLog, dated, namedMonth, levelFirst];
