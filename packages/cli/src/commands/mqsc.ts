import { createInterface } from "node:readline";
import { type CommandResult, QueueManager } from "waybill/mq";
import { escapeControlCharacters } from "#internal";
import { readTextFile } from "../load/files.ts";
import { createApplicationCommands } from "../mqsc/application-commands.ts";
import { InterruptedError } from "../terminal/interrupt.ts";
import { colorize, formatJson, writeStderr, writeStdout } from "../terminal/output.ts";
import { redactData } from "../terminal/redact.ts";

export interface MqscFlags {
  readonly name: string;
  readonly zos?: boolean;
  readonly insert?: [name: string, value: string][];
  readonly interactive?: boolean;
  readonly json?: boolean;
}

/** MQSC text from a file, or one command from stdin. */
interface MqscInput {
  readonly text: string;
  readonly file?: string;
  /** The number of lines that precede `text` in its source. */
  readonly lineOffset: number;
}

type PrintableResult = Omit<CommandResult, "error" | "refused"> & { readonly reasonCode: number };

export async function runMqscCommand(files: string[], flags: MqscFlags): Promise<number> {
  const { name: queueManagerName, zos, insert = [], interactive, json } = flags;
  const scripts = await Promise.all(
    files.map(async (file) => ({ file, text: await readTextFile(file), lineOffset: 0 })),
  );
  const queueManager = new QueueManager(queueManagerName, { platform: zos ? "zos" : undefined });
  const scriptOptions = { verbs: createApplicationCommands(queueManager), inserts: Object.fromEntries(insert) };
  const results: PrintableResult[] = [];
  const executeInput = async ({ text, file, lineOffset }: MqscInput): Promise<void> => {
    const { commands } = queueManager.runScript(text, { ...scriptOptions, file });
    const inputResults = commands.map((command) => toPrintableResult(command, lineOffset));
    for (const result of inputResults) results.push(result);
    if (!json && inputResults.length > 0) await writeStdout(inputResults.map(formatResult).join("\n"));
  };
  for (const script of scripts) await executeInput(script);
  if (interactive || files.length === 0) {
    for await (const command of readStdinCommands(queueManagerName)) await executeInput(command);
  }
  const failureCount = results.filter(({ reasonCode }) => reasonCode !== 0).length;
  if (json) await writeStdout(formatJson(results));
  else writeStderr(`Commands read: ${results.length}. Failed: ${failureCount}.`);
  return failureCount > 0 ? 1 : 0;
}

function toPrintableResult(result: CommandResult, lineOffset: number): PrintableResult {
  const { file, line, output, rows, notEmulated, error } = result;
  return redactData({ file, line: line + lineOffset, output, rows, notEmulated, reasonCode: error?.reasonCode ?? 0 });
}

function formatResult(result: PrintableResult): string {
  const errorPrefix = result.reasonCode === 0 ? "" : `${colorize("red", "error")}: `;
  return formatLocationPrefix(result) + errorPrefix + result.output;
}

function formatLocationPrefix({ file, line }: PrintableResult): string {
  if (file !== undefined) return `${escapeControlCharacters(file)}:${line}: `;
  return process.stdin.isTTY ? "" : `line ${line}: `;
}

/** Yields each command as soon as its last line has been read. Displays a prompt if stdin is a terminal. */
async function* readStdinCommands(queueManagerName: string): AsyncGenerator<MqscInput> {
  const { stdin, stderr } = process;
  if (stdin.isTTY) writeStderr("Enter MQSC commands. HELP lists the additional commands, and END exits.");
  const reader = createInterface({ input: stdin, output: stdin.isTTY ? stderr : undefined, crlfDelay: Infinity });
  let isInterrupted = false;
  reader.on("SIGINT", () => {
    isInterrupted = true;
    reader.close();
  });
  let isClosed = false;
  reader.on("close", () => {
    isClosed = true;
  });
  const pendingLines: string[] = [];
  let lineOffset = 0;
  const showPrompt = (): void => {
    reader.setPrompt(pendingLines.length > 0 ? "... " : `${queueManagerName}> `);
    if (stdin.isTTY && !isClosed) reader.prompt();
  };
  showPrompt();
  for await (const line of reader) {
    if (pendingLines.length === 0 && /^\s*(END|EXIT|QUIT)\s*$/i.test(line)) break;
    // A comment or a blank line does not terminate a multi-line command.
    const isContinued = /^\s*(\*|$)/.test(line) ? pendingLines.length > 0 : /[+-]$/.test(line.trimEnd());
    pendingLines.push(line);
    if (!isContinued) {
      yield { text: pendingLines.join("\n"), lineOffset };
      lineOffset += pendingLines.splice(0).length;
    }
    showPrompt();
  }
  reader.close();
  if (isInterrupted) throw new InterruptedError("SIGINT");
  yield { text: pendingLines.join("\n"), lineOffset };
}
