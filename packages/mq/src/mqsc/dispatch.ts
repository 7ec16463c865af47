import type { SourceLine } from "../objects/definition.ts";
import type { CommandContext, CommandHandler, CommandOutput } from "./command.ts";
import { CommandError, createUnknownKeywordError } from "./command-error.ts";
import { startChannel, stopChannel } from "./control-channel.ts";
import { alterObject, defineObject } from "./define.ts";
import { clearQueue, deleteObject } from "./delete.ts";
import { displayObjects, displayViews } from "./display/display.ts";
import { ignoredCommands, objectTypes, typeSynonyms, verbSynonyms } from "./keywords.ts";
import type { Parameter } from "./parse-command.ts";

function mapTypesToHandler(types: readonly string[], handler: CommandHandler): ReadonlyMap<string, CommandHandler> {
  return new Map(types.map((type) => [type, handler]));
}

const definableTypes = objectTypes.filter((type) => type !== "QMGR");

const handlers = new Map([
  ["DEFINE", mapTypesToHandler(definableTypes, defineObject)],
  ["ALTER", mapTypesToHandler(objectTypes, alterObject)],
  ["DELETE", mapTypesToHandler(definableTypes, deleteObject)],
  ["DISPLAY", mapTypesToHandler([...displayViews.keys()], displayObjects)],
  ["CLEAR", mapTypesToHandler(["QLOCAL"], clearQueue)],
  ["START", mapTypesToHandler(["CHANNEL"], startChannel)],
  ["STOP", mapTypesToHandler(["CHANNEL"], stopChannel)],
]);

/** Expands an abbreviated verb and object type, and executes the command. */
export function dispatchCommand(
  context: CommandContext,
  [verbParameter, typeParameter, ...parameters]: readonly Parameter[],
  source: SourceLine,
): CommandOutput {
  if (!verbParameter) throw new CommandError(source.line, "The line contains only commas. Remove it.");
  const verb = verbSynonyms.get(verbParameter.keyword) ?? verbParameter.keyword;
  const ignoredTypes = ignoredCommands.get(verb);
  if (!ignoredTypes) {
    if (verbParameter.values) {
      const problem = `${verbParameter.keyword.slice(0, 20)}(...) is at the start of a command.`;
      throw new CommandError(
        verbParameter.line,
        `${problem} To continue the previous command, end the line before it with +.`,
      );
    }
    throw createUnknownKeywordError(verbParameter, "a command", [...handlers.keys(), ...ignoredCommands.keys()]);
  }
  const handlersByType = handlers.get(verb);
  const types = [...(handlersByType?.keys() ?? []), ...ignoredTypes];
  if (!typeParameter || verbParameter.values)
    throw new CommandError(verbParameter.line, `${verb} requires an object type, such as ${types[0]}.`);
  const subject = { ...typeParameter, keyword: typeSynonyms.get(typeParameter.keyword) ?? typeParameter.keyword };
  const handler = handlersByType?.get(subject.keyword);
  if (handler) return handler(context, { verb, subject, parameters, source });
  if (!ignoredTypes.includes(subject.keyword))
    throw createUnknownKeywordError(typeParameter, `a valid object type for ${verb}`, types);
  return { output: "Accepted.", notEmulated: [`${verb} ${subject.keyword}`] };
}
