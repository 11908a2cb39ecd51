import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ENVELOPES, unwrap } from "../../src/parse/envelopes/all.ts";
import { FORMATS } from "../../src/parse/formats/all.ts";
import { toByteString } from "../../src/parse/text.ts";
import { KubeletStamp } from "../../src/parse/time/kubelet-stamp.ts";
import { Clock, type Stamp } from "../../src/parse/time/stamp.ts";

function written(stamp: Stamp | undefined) {
  if (!stamp) return undefined;
  const seconds = new Date(Math.floor(stamp.micros / 1000)).toISOString().slice(0, 19);
  return `${seconds}.${String(stamp.micros % 1e6).padStart(6, "0")}${stamp.clock === Clock.absolute ? "Z" : ""}`;
}

const formatOf = (text: string) => FORMATS.find((format) => format.read(text));

describe.each(FORMATS)("the format $name", (format) => {
  test("has samples, and no earlier format takes them", () => {
    expect(new Set(format.samples.map(({ text }) => formatOf(toByteString(text))?.name))).toEqual(
      new Set([format.name]),
    );
  });

  test.each(format.samples)("reads $text", ({ text, level, time }) => {
    const header = format.read(toByteString(text));
    expect({ level: header?.level, time: written(header?.stamp) }).toEqual({ level, time });
  });

  // The first line of a shape decides for all that follow, so anything else would depend on the order of reading.
  test("is chosen whichever digits a line holds", () => {
    const digits = fc.infiniteStream(fc.integer({ min: 0, max: 9 }));
    const property = fc.property(fc.constantFrom(...format.samples), digits, ({ text, level }, stream) => {
      const other = toByteString(text).replace(/\d/g, () => String(stream.next().value));
      expect(formatOf(other)?.name).toBe(format.name);
      expect(format.levelInDigits ? level : format.read(other)?.level).toBe(level);
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });
});

describe.each(ENVELOPES)("the envelope $name", (envelope) => {
  test.each(envelope.samples)("unwraps $line", ({ line, text, time, host, tag }) => {
    const found = unwrap(toByteString(line), false);
    expect(envelope.unwrap(toByteString(line))).toEqual(found);
    expect([found?.text, written(found?.stamp), found?.speaker?.host, found?.speaker?.tag]).toEqual([
      toByteString(text),
      time,
      host,
      tag,
    ]);
  });
});

test("no cut or changed character of a sample makes a reader throw or give an impossible time", () => {
  const samples = [
    ...FORMATS.flatMap((it) => it.samples.map(({ text }) => text)),
    ...ENVELOPES.flatMap((it) => it.samples.map(({ line }) => line)),
  ];
  const property = fc.property(
    fc.constantFrom(...samples),
    fc.nat(120),
    fc.nat(400),
    fc.string({ maxLength: 2 }),
    (sample, at, end, other) => {
      const line = toByteString((sample.slice(0, at) + other + sample.slice(at + 1)).slice(0, end));
      const stamps = [unwrap(line, false)?.stamp, ...FORMATS.map((format) => format.read(line)?.stamp)];
      expect(stamps.filter((stamp) => stamp && !Number.isSafeInteger(stamp.micros))).toEqual([]);
    },
  );
  fc.assert(property, { seed: 2, numRuns: 3000 });
});

test("the reader of bytes agrees with the container envelope on every line that it accepts", () => {
  const tails = fc.constantFrom(
    "",
    "x",
    "stdout F ready",
    "stderr F ",
    "stdout P re",
    "stdout F",
    "stdout",
    "stderr Fx",
    "a b[1]: c",
  );
  const edit = fc.option(fc.tuple(fc.nat(42), fc.constantFrom(..."0369 :Z-+x")), { freq: 2 });
  let accepted = 0;
  const property = fc.property(fc.array(fc.tuple(tails, edit), { minLength: 1 }), (recipes) => {
    const lines = recipes.map(([tail, change]) => {
      const line = `2024-02-29T23:59:58.123456789Z ${tail}`;
      return change ? line.slice(0, change[0]) + change[1] + line.slice(change[0] + 1) : line;
    });
    const bytes = Buffer.from(lines.join("\n"));
    const reader = new KubeletStamp(bytes, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
    let start = 0;
    for (const line of lines) {
      const textStart = reader.read(start, start + line.length);
      const quick = textStart < 0 ? undefined : [line.slice(textStart - start), reader.micros, true];
      const slow = unwrap(line, false);
      expect(quick).toEqual(quick && [slow?.text, slow?.stamp?.micros, slow?.piece?.isLast ?? true]);
      accepted += Number(quick !== undefined);
      start += line.length + 1;
    }
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
  expect(accepted).toBeGreaterThan(100);
});
