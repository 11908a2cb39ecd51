// Loaded into the command that is measured. It writes what the run used to descriptor 3.
import { subscribe } from "node:diagnostics_channel";
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  const stages = {};
  let last = 0;
  subscribe("firstfault:stage", (stage) => {
    stages[stage] = (performance.now() - last) / 1000;
    last = performance.now();
  });
  process.on("exit", () => {
    const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
    writeSync(3, JSON.stringify({ stages, peakBytes: maxRSS * 1024, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 }));
  });
}
