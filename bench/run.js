// Installs the benchmark's dependencies, which the root workspace excludes, and then runs main.ts.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

const benchDirectory = import.meta.dirname;
const spawnOptions = { cwd: benchDirectory, stdio: "inherit" };

function readFileIfExists(relativePath) {
  const path = join(benchDirectory, relativePath);
  return existsSync(path) ? readFileSync(path, "utf8") : undefined;
}

if (readFileIfExists("pnpm-lock.yaml") !== readFileIfExists("node_modules/.pnpm/lock.yaml")) {
  const { packageManager } = JSON.parse(readFileIfExists("../package.json"));
  const { status } = spawnSync("npx", ["-y", packageManager, "install", "--frozen-lockfile"], spawnOptions);
  if (status !== 0) process.exit(1);
}

const runner = spawn(process.execPath, ["--import", "tsx", "main.ts", ...process.argv.slice(2)], spawnOptions);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => runner.kill(signal));
runner.on("exit", (exitCode) => process.exit(exitCode ?? 1));
