import { MqError } from "../errors/mq-error.ts";
import { type CommandText, type ScriptDialect, splitCommands } from "./script-lines.ts";

export interface ScriptLimits {
  readonly maxScriptLength: number;
  readonly maxCommandCount: number;
  /** Execution stops after this many commands have failed. */
  readonly maxFailureCount: number;
  /** Execution stops once the output exceeds this many characters. */
  readonly maxOutputLength: number;
}

export const scriptLimits: ScriptLimits = {
  maxScriptLength: 64 * 1024 * 1024,
  maxCommandCount: 250_000,
  maxFailureCount: 1000,
  maxOutputLength: 32 * 1024 * 1024,
};

/** Returns the commands before the first `END`, `EXIT` or `QUIT`, or an `MqError` if the whole script is rejected. */
export function readScript(script: string, dialect: ScriptDialect): CommandText[] | MqError {
  if (typeof script !== "string") {
    return new MqError(
      "MQRCCF_COMMAND_FAILED",
      `The script must be a string, but has type ${typeof script}. Read a file with readFile(path, "utf8").`,
    );
  }
  if (script.length > scriptLimits.maxScriptLength)
    return createLimitError(`${scriptLimits.maxScriptLength} characters`);
  if (script.includes("\0")) {
    return new MqError(
      "MQRCCF_COMMAND_FAILED",
      "The script contains NUL characters, so it is probably UTF-16. Save it as UTF-8.",
    );
  }
  const commands: CommandText[] = [];
  let expandedLength = 0;
  for (const command of splitCommands(script, dialect)) {
    if (/^(END|EXIT|QUIT)$/i.test(command.text.trim())) break;
    expandedLength += command.text.length;
    if (expandedLength > scriptLimits.maxScriptLength)
      return createLimitError(`${scriptLimits.maxScriptLength} characters`);
    if (commands.push(command) > scriptLimits.maxCommandCount)
      return createLimitError(`${scriptLimits.maxCommandCount} commands`);
  }
  return commands;
}

function createLimitError(limit: string): MqError {
  return new MqError(
    "MQRCCF_COMMAND_LENGTH_ERROR",
    `The script exceeds the limit of ${limit}. Split it into several scripts.`,
  );
}
