import type { LoadOptions } from "../model/manifest.ts";

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(bytes < 1e8 ? 1 : 0);

function describe(read: number, total: number | undefined, seconds: number): string {
  const rate = read / Math.max(seconds, 0.001);
  if (total === undefined) return `Reading ${megabytes(read)} MB, ${megabytes(rate)} MB/s`;
  if (read >= total) return `Read ${megabytes(total)} MB, analysing`;
  const left = read > 0 ? `, ${Math.ceil((total - read) / rate)} s left` : "";
  return `Reading ${megabytes(read)} of ${megabytes(total)} MB, ${megabytes(rate)} MB/s${left}`;
}

/** Shows progress on standard error while the work runs, if that is a terminal, and leaves no trace of it. */
export async function withProgress<Value>(
  work: (onProgress: LoadOptions["onProgress"]) => Promise<Value>,
): Promise<Value> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return work(undefined);
  const { SingleBar } = await import("cli-progress");
  const bar = new SingleBar({ format: "{status}", clearOnComplete: true, linewrap: true, gracefulExit: false });
  const started = performance.now();
  bar.start(1, 0, { status: "Reading" });
  try {
    return await work((read, total) =>
      bar.update({ status: describe(read, total, (performance.now() - started) / 1000) }),
    );
  } finally {
    bar.stop();
  }
}
