import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { UserProject } from "../package/user-project.ts";

export const getCliPath = (project: UserProject) => join(project.path, "node_modules/.bin/waybill");

/** Spawns the installed executable. `exitPromise` resolves with the exit code or the terminating signal. */
export function spawnCli(project: UserProject, args: readonly string[], env = {}) {
  const child = spawn(getCliPath(project), args, {
    cwd: project.path,
    env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
    timeout: 110_000,
    killSignal: "SIGKILL",
  });
  // The process may exit without reading stdin, which causes EPIPE.
  child.stdin.on("error", () => {});
  return { child, exitPromise: once(child, "close").then(([exitCode, signal]) => exitCode ?? signal) };
}

/** Runs the installed executable to completion. If `args` is a string, it is split at spaces. */
export async function runCli(project: UserProject, args: string | readonly string[], { input = "", env = {} } = {}) {
  const { child, exitPromise } = spawnCli(project, typeof args === "string" ? args.split(" ") : args, env);
  child.stdin.end(input);
  const [stdout, stderr, exitCode] = await Promise.all([text(child.stdout), text(child.stderr), exitPromise]);
  // If stdout is empty, parsing stderr puts the command's error message in the SyntaxError.
  return { stdout, stderr, exitCode, parseJson: () => JSON.parse(stdout || stderr) };
}
