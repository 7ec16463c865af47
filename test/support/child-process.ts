import { createRequire } from "node:module";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa, execaSync, type Options, type Subprocess } from "execa";
import { registerExitHook } from "./exit-hook.ts";

/** `env` extends this process's environment. */
export interface ManagedProcessOptions extends Pick<Options, "cwd" | "env" | "uid" | "gid"> {
  /** Receives each line of standard output and standard error. */
  onLine?(line: string): void;
}

/** A pattern that the output must match, a loopback port that must accept a connection, or a predicate. */
export type ReadinessCondition = RegExp | { readonly port: number } | (() => boolean | Promise<boolean>);

const maxOutputLength = 64 * 1024;

/** A child process in a separate process group. The group is killed when this process exits, even by SIGKILL. */
export class ManagedProcess {
  /** Resolves with the exit code, the name of the terminating signal, or the message of a spawn error. */
  readonly exited: Promise<number | string>;
  readonly #subprocess: Subprocess;
  #output = "";
  #isRunning = true;

  constructor(command: string, args: readonly string[], { onLine, ...options }: ManagedProcessOptions = {}) {
    const recordLine = this.#recordLine.bind(this, onLine);
    const stdio = ["pipe", recordLine, recordLine] as const;
    const settings = { stdio, buffer: false, reject: false, cleanup: false, killDescendants: true };
    const subprocess = execa(command, args, { ...options, ...settings });
    const { pid, nodeChildProcess } = subprocess;
    this.#subprocess = subprocess;
    // Unlike execa's `cleanup` option, this hook also runs when this process receives SIGKILL.
    const cancelHook = pid === undefined ? undefined : registerExitHook('kill -s KILL -- "-$1"', String(pid));
    nodeChildProcess.once("exit", async () => {
      subprocess.kill("SIGKILL");
      cancelHook?.();
      // execa waits for the pipes to close, but a descendant that left the group can keep them open.
      await Promise.race([subprocess, sleep(1000, undefined, { ref: false })]);
      for (const stream of nodeChildProcess.stdio) stream?.destroy();
    });
    this.exited = subprocess.then(({ exitCode, signal, shortMessage }) => {
      this.#isRunning = false;
      return exitCode ?? signal ?? String(shortMessage);
    });
  }

  /** Runs a TypeScript program of this workspace without a wrapper process, so `pid` identifies the program itself. */
  static spawnTypeScript(program: URL, args: readonly string[], options: ManagedProcessOptions = {}): ManagedProcess {
    const tsxUrl = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
    const env = { TSX_TSCONFIG_PATH: fileURLToPath(new URL("../../tsconfig.base.json", import.meta.url)) };
    const nodeArgs = ["--import", tsxUrl, fileURLToPath(program), ...args];
    return new ManagedProcess(process.execPath, nodeArgs, { ...options, env: { ...env, ...options.env } });
  }

  get pid(): number | undefined {
    return this.#subprocess.pid;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** The last 65,536 characters of standard output and standard error. A line is added when it is complete. */
  get output(): string {
    return this.#output;
  }

  writeLine(line: string): void {
    this.#subprocess.stdin?.write(`${line}\n`);
  }

  /** Waits for `condition`. If the process exits first or `timeoutMs` elapses, kills it and rejects with its output. */
  async waitUntilReady(condition: ReadinessCondition, timeoutMs = 120_000): Promise<this> {
    const deadline = performance.now() + timeoutMs;
    while (!(await this.#isReady(condition))) {
      if (!this.#isRunning || performance.now() > deadline) {
        const problem = this.#isRunning ? `was not ready after ${timeoutMs} ms` : `exited (${await this.exited})`;
        await this.kill();
        const commandLine = this.#subprocess.nodeChildProcess.spawnargs.join(" ");
        throw new Error(`${commandLine} ${problem}. Output:\n${this.#output.slice(-4000)}`);
      }
      await sleep(50);
    }
    return this;
  }

  /** Sends SIGKILL to the process and all its descendants, and waits for the process to exit. */
  async kill(): Promise<void> {
    const { pid, exitCode, signalCode } = this.#subprocess.nodeChildProcess;
    if (pid !== undefined && exitCode === null && signalCode === null) {
      // Descendants are killed individually, because PostgreSQL's backends leave the process group. SIGSTOP prevents
      // forks while they are listed.
      this.#subprocess.kill("SIGSTOP");
      for (const descendantPid of listDescendants(pid)) killIfRunning(descendantPid);
      this.#subprocess.kill("SIGKILL");
    }
    await this.exited;
  }

  /** Sends `signal` to the process, but not to its group, and calls `kill` if it is still running after `timeoutMs`. */
  async stop(signal: NodeJS.Signals = "SIGTERM", timeoutMs = 60_000): Promise<void> {
    if (this.pid !== undefined) this.#subprocess.nodeChildProcess.kill(signal);
    await Promise.race([this.exited, sleep(timeoutMs, undefined, { ref: false })]);
    await this.kill();
  }

  *#recordLine(onLine: ManagedProcessOptions["onLine"], line: unknown): Generator<unknown> {
    this.#output = `${this.#output}${line}\n`.slice(-maxOutputLength);
    onLine?.(String(line));
    yield line;
  }

  async #isReady(condition: ReadinessCondition): Promise<boolean> {
    if (condition instanceof RegExp) return condition.test(this.#output);
    try {
      return await (typeof condition === "function" ? condition() : isPortListening(condition.port));
    } catch {
      return false;
    }
  }
}

export function isPortListening(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(Boolean(socket.destroy())));
    socket.on("error", () => resolve(false));
  });
}

function listDescendants(rootPid: number): number[] {
  const { stdout: lines } = execaSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { lines: true });
  const rows = lines.map((line) => line.trim().split(/\s+/).map(Number));
  const pids = [rootPid];
  for (const parentPid of pids) for (const [pid, ppid] of rows) if (pid && ppid === parentPid) pids.push(pid);
  return pids.slice(1);
}

function killIfRunning(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    // macOS can report EPERM for a zombie process.
    if (!["ESRCH", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}
