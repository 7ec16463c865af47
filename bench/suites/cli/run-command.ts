import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text as readText } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

/** Samples the live heap after a full garbage collection every 200 ms, and prints the peak as the last line of stderr. */
const heapSamplerUrl = `data:text/javascript,let peakBytes = 0;
  const sampleHeap = () => { gc(); const { heapUsed, arrayBuffers } = process.memoryUsage(); peakBytes = Math.max(peakBytes, heapUsed + arrayBuffers); };
  setInterval(sampleHeap, 200).unref();
  process.on("exit", () => { sampleHeap(); console.error(peakBytes / 2 ** 20); });`;

export interface CommandOptions {
  /** The contents of the working directory, by file name. */
  readonly files: Readonly<Record<string, string>>;
  /** Defaults to 0. */
  readonly expectedExitCode?: number;
  readonly sampleHeap?: boolean;
  /** Called for each line of stdout. */
  onLine?(line: string): void;
}

export interface CommandResult {
  readonly durationMs: number;
  /** Number of lines on stdout. */
  readonly lineCount: number;
  /** Peak live heap size. Valid only with `sampleHeap`. */
  readonly maxLiveMb: number;
}

async function getBinPath(): Promise<string> {
  const manifestUrl = new URL(import.meta.resolve("waybill/package.json"));
  const { bin } = JSON.parse(await readFile(manifestUrl, "utf8"));
  return fileURLToPath(new URL(bin.waybill, manifestUrl));
}

/** Runs the built CLI in a temporary directory. Throws unless it exits with `expectedExitCode`. */
export async function runCommand(commandLine: string, options: CommandOptions): Promise<CommandResult> {
  const { files, expectedExitCode = 0, sampleHeap, onLine } = options;
  // The directory is inside bench/, so that its modules can resolve "waybill".
  await using directory = await mkdtempDisposable(join(import.meta.dirname, "../../.command-"));
  for (const [fileName, content] of Object.entries(files)) await writeFile(join(directory.path, fileName), content);
  const nodeArgs = sampleHeap ? ["--expose-gc", "--import", heapSamplerUrl] : [];
  const args = [...nodeArgs, await getBinPath(), ...commandLine.split(" ")];

  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { cwd: directory.path });
  const completionPromise = Promise.all([once(child, "close"), readText(child.stderr)]);
  let lineCount = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    lineCount++;
    onLine?.(line);
  }
  const [[exitCode], stderr] = await completionPromise;
  const durationMs = performance.now() - startedAt;
  if (exitCode !== expectedExitCode) {
    throw new Error(`"waybill ${commandLine}" exited with code ${exitCode}, expected ${expectedExitCode}: ${stderr}`);
  }
  return { durationMs, lineCount, maxLiveMb: Number(stderr.trim().split("\n").at(-1)) };
}

/** Runs the command with `--json` and parses its output. */
export async function runJsonCommand<Output>(commandLine: string, options: CommandOptions): Promise<Output> {
  const lines: string[] = [];
  await runCommand(`${commandLine} --json`, { ...options, onLine: (line) => lines.push(line) });
  return JSON.parse(lines.join("\n"));
}
