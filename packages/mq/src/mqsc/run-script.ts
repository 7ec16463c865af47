import { escapeControlCharacters } from "#internal";
import { getMqErrorOrRethrow, MqError } from "../errors/mq-error.ts";
import type { CommandContext, DisplayRow } from "./command.ts";
import { CommandError } from "./command-error.ts";
import { dispatchCommand } from "./dispatch.ts";
import { type Parameter, parseCommand } from "./parse-command.ts";
import { readScript, scriptLimits } from "./read-script.ts";
import { type RejectedDefinition, toRejectedDefinition } from "./rejected-definition.ts";
import { type CommandText, getLineNumber } from "./script-lines.ts";

export interface ScriptContext extends CommandContext {
  readonly connectionName: string | undefined;
  assertRunning(): void;
}

export interface ScriptOptions {
  /** The file name to report in errors, and as the `source` of each definition. */
  readonly file?: string | undefined;
  /**
   * Values for the `+NAME+` inserts of automatic configuration. `QMNAME` and `CONNAME` default to the queue manager's
   * `name` and `connectionName`.
   */
  readonly inserts?: Readonly<Record<string, string>> | undefined;
  /**
   * Custom commands, keyed by uppercase verb. Each handler receives the text after the verb, and returns the output or
   * throws an `MqError`.
   */
  readonly verbs?: ReadonlyMap<string, (commandArguments: string) => string> | undefined;
}

export interface CommandResult {
  readonly file: string | undefined;
  /** The line on which the command starts or, if it failed, the line of the error. */
  readonly line: number;
  /** The command's output, or its error message. */
  readonly output: string;
  readonly error: MqError | undefined;
  /** The results of a `DISPLAY` command. */
  readonly rows: readonly DisplayRow[];
  /** The attributes, or the command, that were accepted but have no effect. */
  readonly notEmulated: readonly string[];
  /** Set for a `DEFINE` or `ALTER` that was parsed and then failed. */
  readonly refused?: RejectedDefinition | undefined;
}

export interface ScriptResult {
  readonly commands: readonly CommandResult[];
  readonly failures: readonly CommandResult[];
  /**
   * The output of each command, prefixed with its line number. The last line has the command count and the failure
   * count.
   */
  readonly output: string;
}

/** Thrown by `mqsc` after the whole script has run. Its reason code is that of the first failure. */
export class MqscError extends MqError {
  override readonly name: string = "MqscError";
  readonly result: ScriptResult;
  readonly output: string;

  constructor(result: ScriptResult, firstError: MqError) {
    const { failures, commands } = result;
    super(firstError.reason, firstError.detail);
    const overflowLines = failures.length > 20 ? [`... and ${failures.length - 20} more.`] : [];
    const heading = `${failures.length} of ${commands.length} MQSC commands failed:`;
    this.message = [heading, ...failures.slice(0, 20).map(formatResult), ...overflowLines].join("\n");
    this.result = result;
    this.output = result.output;
  }
}

function formatResult({ file, line, output, error }: CommandResult): string {
  return `${file === undefined ? "line " : `${escapeControlCharacters(file)}:`}${line}: ${error ? "error: " : ""}${output}`;
}

function createFailedResult(
  file: string | undefined,
  line: number,
  error: MqError,
  refused?: RejectedDefinition,
): CommandResult {
  const errorLine = error instanceof CommandError ? error.line : line;
  return {
    file,
    line: errorLine,
    output: escapeControlCharacters(error.message),
    error,
    rows: [],
    notEmulated: [],
    refused,
  };
}

/** A failed command does not stop the script, unless a limit in `scriptLimits` is reached. */
export function runScript(context: ScriptContext, script: string, options: ScriptOptions): ScriptResult {
  const { file, verbs } = options;
  const inserts = { QMNAME: context.name, CONNAME: context.connectionName, ...options.inserts };
  const commands: CommandResult[] = [];
  const failures: CommandResult[] = [];
  let outputLength = 0;
  const recordResult = (result: CommandResult): void => {
    commands.push(result);
    outputLength += result.output.length;
    if (result.error) failures.push(result);
  };
  const commandTexts = readScript(script, { inserts, customVerbs: verbs });
  if (commandTexts instanceof MqError) recordResult(createFailedResult(file, 1, commandTexts));
  for (const command of commandTexts instanceof MqError ? [] : commandTexts) {
    const limitViolation = getLimitViolation(failures.length, outputLength);
    if (limitViolation !== undefined) {
      recordResult(
        createFailedResult(file, getLineNumber(command, 0), new MqError("MQRCCF_COMMAND_FAILED", limitViolation)),
      );
      break;
    }
    recordResult(runCommand(context, command, options));
  }
  context.network.runChannels();
  const summary = `Commands read: ${commands.length}. Failed: ${failures.length}.`;
  return { commands, failures, output: [...commands.map(formatResult), summary].join("\n") };
}

function getLimitViolation(failureCount: number, outputLength: number): string | undefined {
  if (failureCount >= scriptLimits.maxFailureCount) {
    return `${failureCount} commands have failed, so the remaining commands were not run. Check that this is an MQSC script.`;
  }
  if (outputLength <= scriptLimits.maxOutputLength) return undefined;
  const problem = `The output exceeds the limit of ${scriptLimits.maxOutputLength} characters`;
  return `${problem}, so the remaining commands were not run. Display fewer objects or attributes.`;
}

function runCommand(context: ScriptContext, command: CommandText, { file, verbs }: ScriptOptions): CommandResult {
  const line = getLineNumber(command, command.text.length - command.text.trimStart().length);
  let parameters: Parameter[] = [];
  try {
    context.assertRunning();
    const [, verb = "", commandArguments = ""] = verbs ? (/^(\S+)\s*(.*)$/s.exec(command.text.trim()) ?? []) : [];
    const customHandler = verbs?.get(verb.toUpperCase());
    if (customHandler)
      return { file, line, output: customHandler(commandArguments), error: undefined, rows: [], notEmulated: [] };
    parameters = parseCommand(command);
    const { output, rows = [], notEmulated = [] } = dispatchCommand(context, parameters, { file, line });
    const note = notEmulated.length > 0 ? ` ${notEmulated.join(", ")}: not emulated.` : "";
    const lines = (rows.length > 0 ? output.split("\n") : [output]).map(escapeControlCharacters);
    return { file, line, output: lines.join("\n") + note, error: undefined, rows, notEmulated };
  } catch (error) {
    return createFailedResult(file, line, getMqErrorOrRethrow(error), toRejectedDefinition(parameters));
  }
}
