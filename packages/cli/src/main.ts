#!/usr/bin/env node
import { Console } from "node:console";
import { CommanderError } from "commander";
import { createProgram } from "./program.ts";
import { InterruptedError } from "./terminal/interrupt.ts";
import { redactSecrets } from "./terminal/redact.ts";

const errorExitCode = 2;

/** The status that a shell reports for a process terminated by SIGPIPE. */
const brokenPipeExitCode = 141;

// The user's modules log to stderr, so that stdout contains only the command's result.
globalThis.console = new Console(process.stderr);
// `writeStdout` receives write errors, such as EPIPE, through its callback.
process.stdout.on("error", () => {});
process.on("uncaughtException", handleFatalError);
process.on("exit", onPrematureExit);

/** Prevents exit code 0 if a user's module calls `process.exit`, or awaits a promise that never settles. */
function onPrematureExit(): void {
  process.stderr.write(
    "waybill: The process exited before the command completed. A module must load without calling process.exit() or awaiting indefinitely.\n",
  );
  process.exitCode = errorExitCode;
}

/** Exits explicitly, because a user's module may have open handles that keep the event loop alive. */
function flushAndExit(exitCode: number): void {
  process.off("exit", onPrematureExit);
  process.stderr.write("", () => process.stdout.write("", () => process.exit(exitCode)));
}

async function handleFatalError(error: unknown): Promise<void> {
  if (error instanceof CommanderError && error.code.match(/help|version/)) {
    return flushAndExit(error.exitCode === 0 ? 0 : errorExitCode);
  }
  if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") return flushAndExit(brokenPipeExitCode);
  // These modules are imported lazily, so that `--help` does not load the `waybill` runtime.
  const [{ getErrorMessage }, { clearProgress, writeStderr }] = await Promise.all([
    import("#internal"),
    import("./terminal/output.ts"),
  ]);
  if (error instanceof InterruptedError) {
    clearProgress();
    process.removeAllListeners(error.signal).kill(process.pid, error.signal);
    return;
  }
  const singleLineMessage = getErrorMessage(error)
    .split("\n")
    .map((line) => line.trim())
    .join(" ");
  writeStderr(`waybill: ${redactSecrets(singleLineMessage)}`);
  flushAndExit(errorExitCode);
}

createProgram(flushAndExit).parseAsync().catch(handleFatalError);
