import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

/** Each takes about a minute or more. With them, `npm test` would pass 15 minutes on two cores. */
export const SLOW = [
  "test/cli/install.test.ts",
  "test/docs/clusters.test.ts",
  "test/fleet/hub.test.ts",
  "test/gitops/run.test.ts",
  "test/operator/{clusters,fresh,loop,review,rollback}.test.ts",
  "test/run/{kill,kill-rollback,production,rollback}.test.ts",
];

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    exclude: SLOW,
    globalSetup: "test/support/setup.ts",
    env: {
      // No test may ask the public release servers.
      BELAY_OFFLINE: "1",
      // The API servers live for seconds, so their time matters more than their memory.
      GOGC: "400",
    },
    // Most tests wait on a server, so even two cores have room for two files.
    maxWorkers: Math.max(2, availableParallelism() >> 1),
    minWorkers: 1,
    testTimeout: 120_000,
    hookTimeout: 600_000,
  },
});
