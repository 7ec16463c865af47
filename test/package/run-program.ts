import { ManagedProcess } from "../support/child-process.ts";

export interface ProgramResult {
  /** The exit code, or the name of the terminating signal. */
  readonly exitStatus: number | string;
  /** Standard output and standard error. */
  readonly output: string;
}

/** Runs a program until it exits. After `timeoutMs`, kills the program and its descendants. */
export async function runProgram(
  cwd: string,
  [command = "", ...args]: readonly string[],
  timeoutMs = 240_000,
): Promise<ProgramResult> {
  const child = new ManagedProcess(command, args, { cwd, env: { NO_COLOR: "1", FORCE_COLOR: undefined } });
  using _timer = setTimeout(() => void child.kill(), timeoutMs);
  return { exitStatus: await child.exited, output: child.output };
}

/** Rejects unless the program exits with code 0. */
export async function getProgramOutput(cwd: string, command: readonly string[], timeoutMs?: number): Promise<string> {
  const { exitStatus, output } = await runProgram(cwd, command, timeoutMs);
  if (exitStatus !== 0) throw new Error(`${command.join(" ")} exited with ${exitStatus}. Output:\n${output}`);
  return output;
}
