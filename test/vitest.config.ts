import { defaultExclude, defineConfig } from "vitest/config";
import { SkipReporter } from "./support/skip-reporter.ts";

const slowTests = "**/*.slow.test.ts";

export default defineConfig(({ mode }) => ({
  resolve: { tsconfigPaths: true },
  test: {
    include: mode === "slow" ? [slowTests] : ["**/*.test.ts", "../packages/*/src/**/*.test.ts"],
    exclude: mode === "slow" ? defaultExclude : [...defaultExclude, slowTests],
    env: mode === "containers" ? { WAYBILL_TEST_BROKERS: "docker" } : {},
    globalSetup: ["./package/temp-directory-setup.ts"],
    reporters: ["default", new SkipReporter()],
    testTimeout: mode === "slow" ? 600_000 : 120_000,
    hookTimeout: 300_000,
    // Conformance cases spend most of their time waiting, so many can run concurrently.
    maxConcurrency: 8,
  },
}));
