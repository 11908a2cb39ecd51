import { MONTH_NAME, readNamedDate } from "../time/read-stamp.ts";
import type { LineFormat } from "./format.ts";

const TIME = String.raw`\d\d:\d\d:\d\d(?:\.\d{1,9})?`;
const MONTH_FIRST = new RegExp(
  String.raw`^\[?(?:[A-Z][a-z]{2} )?(${MONTH_NAME}) {1,2}(\d\d?) (${TIME}(?: UTC)?)(?: (\d{4})\b)?`,
);
/** Redis writes its process and role first. */
const DAY_FIRST = new RegExp(String.raw`^(?:\d+:[A-Z] )?(\d\d)[ -](${MONTH_NAME})[ -](\d{4}) (${TIME})`);

/** The times of `date`, C's ctime, keepalived, Redis and Tomcat. */
export const namedMonth: LineFormat = {
  name: "named month",
  samples: [
    { text: "Tue Mar 12 10:05:00 2024: Entering MASTER STATE", level: "none", time: "2024-03-12T10:05:00.000000" },
    { text: "Tue Mar  5 10:05:00 UTC 2024 waiting for etcd", level: "none", time: "2024-03-05T10:05:00.000000Z" },
    { text: "Mar 12 10:05:00.250: Waiting up to 5m0s", level: "none", time: "2000-03-12T10:05:00.250000" },
    { text: "1:M 12 Mar 2024 10:05:00.250 * Ready", level: "none", time: "2024-03-12T10:05:00.250000" },
  ],
  read(text) {
    const date = MONTH_FIRST.exec(text);
    if (date) return { level: "none", stamp: readNamedDate(date[4], date[1]!, date[2]!, date[3]!) };
    const turned = DAY_FIRST.exec(text);
    return turned ? { level: "none", stamp: readNamedDate(turned[3], turned[2]!, turned[1]!, turned[4]!) } : undefined;
  },
};
