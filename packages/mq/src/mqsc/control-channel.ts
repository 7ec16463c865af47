import { type Command, type CommandContext, type CommandOutput, getSingleValue, parseOptions } from "./command.ts";
import { createUnknownKeywordError } from "./command-error.ts";
import { parseObjectName } from "./find-object.ts";

const commonOptions = ["CHLDISP", "CMDSCOPE", "IGNSTATE", "CHLTYPE"];

export function startChannel({ channels }: CommandContext, command: Command): CommandOutput {
  parseOptions(command, commonOptions);
  const name = parseObjectName(command.subject);
  channels.start(name);
  const { reason } = channels.getStatus(name);
  return { output: `CHANNEL(${name}) started.${reason === undefined ? "" : ` The channel is retrying: ${reason}`}` };
}

export function stopChannel({ channels }: CommandContext, command: Command): CommandOutput {
  const statusOption = parseOptions(command, ["MODE", "STATUS", "CONNAME", "QMNAME", "CLIENTID", ...commonOptions]).get(
    "STATUS",
  );
  const status = statusOption ? getSingleValue(statusOption).toUpperCase() : "STOPPED";
  const validStatuses = ["STOPPED", "INACTIVE"];
  if (statusOption && !validStatuses.includes(status))
    throw createUnknownKeywordError(
      { ...statusOption, keyword: status },
      "a valid STATUS for STOP CHANNEL",
      validStatuses,
    );
  const name = parseObjectName(command.subject);
  channels.stop(name, status === "STOPPED" ? "stopped" : "inactive");
  return { output: `CHANNEL(${name}) stopped.` };
}
