import { loadEndpoint, type ModuleOptions, withOperator } from "../load/endpoints.ts";
import { type ListingOptions, printListing } from "../terminal/listing.ts";
import { formatCount, writeStderr } from "../terminal/output.ts";
import { createQueuedMessageFormatter } from "./message-formatters.ts";

export async function runBrowseCommand(
  endpointName: string | undefined,
  flags: ModuleOptions & ListingOptions,
): Promise<number> {
  const configuration = await loadEndpoint(endpointName, flags);
  const { transport } = configuration.settings;
  const messageCount = await withOperator(configuration, (operator, signal) => {
    const sideEffects = transport?.lookingCost;
    if (sideEffects) writeStderr(`${sideEffects} Browsing consumes no messages and does not count as an attempt.`);
    return printListing(operator.browse(), createQueuedMessageFormatter(), flags, signal);
  });
  if (!flags.json) {
    const limitNote = messageCount === flags.limit ? " (limit reached)" : "";
    writeStderr(`${formatCount(messageCount, "queued message")} for ${configuration.settings.name}${limitNote}`);
  }
  return 0;
}
