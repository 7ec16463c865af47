import { spawn } from "node:child_process";
import type { Socket } from "node:net";

/**
 * Runs the shell `script`, with `argument` as `$1`, when this process exits for any reason, including SIGKILL.
 * A detached shell waits for EOF on a pipe that only this process writes to. Returns a function that cancels the hook.
 */
export function registerExitHook(script: string, argument: string): () => void {
  const shell = spawn("sh", ["-c", `read -r line || { ${script}; }`, "exit-hook", argument], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.unref();
  (shell.stdin as Socket).unref().on("error", () => {});
  return () => void shell.stdin.end("cancel\n");
}
