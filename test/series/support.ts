import { join } from "node:path";
import { loadStore } from "../../src/load/load-store.ts";
import type { SeriesReader } from "../../src/parse/series/recording.ts";
import { readSamples, readSeries } from "../../src/store/series.ts";
import { writeTree } from "../support/command.ts";

/** Loads a tree of files as one folder, and gives each series with its values, times and lines. */
export async function loadSeries(tree: Record<string, string | Buffer>, options?: Parameters<typeof loadStore>[1]) {
  const folder = writeTree(Object.fromEntries(Object.entries(tree).map(([path, content]) => [`in/${path}`, content])));
  const store = await loadStore([join(folder, "in")], options);
  try {
    const all = await readSeries(store);
    const samples = await readSamples(
      store,
      all.map(({ id }) => id),
    );
    const series = all.map((one) => {
      const own = samples.get(one.id)!;
      return {
        ...one,
        values: own.map(({ value }) => Number(value.toPrecision(10))),
        times: own.map(({ time }) => new Date(time).toISOString().replace(".000", "")),
        lines: own.map(({ line }) => line),
      };
    });
    const from = (file: string) => series.filter(({ path }) => path.includes(file));
    return { ...store.manifest, series, from };
  } finally {
    await store.close();
  }
}

/** What one reader gives for bytes that arrive in chunks of this length. */
export async function readAlone(read: SeriesReader, bytes: Buffer, chunkBytes = bytes.length) {
  const samples: { name: string; labels: unknown; time: number; value: number; line: number }[] = [];
  const problems: string[] = [];
  async function* body() {
    for (let at = 0; at < bytes.length; at += chunkBytes) yield bytes.subarray(at, at + chunkBytes);
  }
  await read(
    { path: "file", head: bytes.toString(), body: body(), firstLine: 1 },
    {
      begin() {},
      track: (heading) => ({
        heading,
        add: (time, value, line) =>
          void samples.push({ name: heading.name, labels: heading.labels, time, value, line }),
      }),
      problem: (problem) => void problems.push(problem),
    },
  );
  return { samples, problems };
}
