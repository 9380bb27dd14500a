import { defineConfig } from "vitest/config";

const realWindow = {
  setupFiles: ["tests/support/clean-up.ts"],
  fileParallelism: false,
  testTimeout: 180_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 30 } },
};

/** Each file has a desktop of its own, and spends much of its time waiting for animations. */
const inPairs = { fileParallelism: true, maxWorkers: 2, sequence: { groupOrder: 1 } };

const inEnglish = { setupFiles: ["tests/support/english.ts"] };

export default defineConfig({
  test: {
    projects: [
      { test: { name: "unit", include: ["ui/src/**/*.test.ts", "tests/*.test.ts"], ...inEnglish } },
      { test: { name: "e2e", include: ["tests/e2e/*.test.ts"], ...realWindow, ...inPairs } },
      { test: { name: "touch", include: ["tests/touch/*.test.ts"], ...realWindow } },
      { test: { name: "installed", include: ["tests/installed/*.test.ts"], ...realWindow } },
      { test: { name: "speech", include: ["tests/speech/*.test.ts"], ...realWindow } },
      { test: { name: "screenshots", include: ["tests/screenshots/*.scenes.ts"], ...realWindow } },
      { test: { name: "bench", include: ["tests/bench/*.measure.ts"], ...realWindow } },
    ],
  },
});
