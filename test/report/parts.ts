import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The embedded parts of one name, unpacked. */
export function partsOf(report: string, name: string) {
  const pattern = new RegExp(`data-part="${name}"[^>]*>([^<]*)<`, "g");
  const found = [...readFileSync(report, "utf8").matchAll(pattern)];
  return found.map(([, data]) => JSON.parse(gunzipSync(Buffer.from(data, "base64")).toString()));
}
