import { defineConfig } from "vitest/config";

export default defineConfig({
  // The time-outs only catch a hang: many tests start the real command, and CI machines can be slow.
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
