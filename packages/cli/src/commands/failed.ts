import { configurationError, type EndpointConfiguration, type FailedFilter, type FailedMessage } from "waybill";
import { loadEndpoint, type ModuleOptions, withOperator } from "../load/endpoints.ts";
import { promptForConfirmation } from "../terminal/confirm.ts";
import { type ListingFormatter, type ListingOptions, printListing } from "../terminal/listing.ts";
import { formatCount, formatJson, showProgress, writeStderr, writeStdout } from "../terminal/output.ts";
import { createFailedMessageDetailFormatter, createFailedMessageFormatter } from "./message-formatters.ts";

export interface FailedFlags extends ModuleOptions, ListingOptions {
  readonly id?: string[];
  readonly type?: string;
  readonly error?: string;
  /** In milliseconds. */
  readonly olderThan?: number;
  /** In milliseconds. */
  readonly newerThan?: number;
  readonly yes?: boolean;
}

const messagesPerProgressUpdate = 200;

/** Aggregates the messages in the error queue that match a filter. */
class MatchSummary {
  matchCount = 0;
  /** The latest `failedAt` of the matches, in epoch milliseconds, or -1 if no message matches. */
  latestFailureTime = -1;
  /** The requested ids without a match. Tracked separately from `matchCount`, because message ids can repeat. */
  readonly missingIds: Set<string>;

  constructor(requestedIds: readonly string[] | undefined) {
    this.missingIds = new Set(requestedIds);
  }

  add({ id, failedAt }: FailedMessage): void {
    this.matchCount++;
    if (Number(failedAt) > this.latestFailureTime) this.latestFailureTime = Number(failedAt);
    this.missingIds.delete(id);
  }
}

export async function runListCommand(endpointName: string | undefined, flags: FailedFlags): Promise<number> {
  const { matchCount, missingIds } = await printMatches(endpointName, flags, createFailedMessageFormatter());
  const isLimitReached = matchCount === flags.limit;
  if (!flags.json)
    writeStderr(`${formatCount(matchCount, "failed message")}${isLimitReached ? " (limit reached)" : ""}`);
  return isLimitReached ? 0 : reportMissingIds(missingIds.size);
}

export async function runShowCommand(endpointName: string | undefined, flags: FailedFlags): Promise<number> {
  const { matchCount, missingIds } = await printMatches(endpointName, flags, createFailedMessageDetailFormatter());
  return matchCount === flags.limit ? 0 : reportMissingIds(missingIds.size);
}

export async function runReplayCommand(endpointName: string | undefined, flags: FailedFlags): Promise<number> {
  return applyToMatches(await loadEndpoint(endpointName, flags), "replay", toFailedFilter(flags), flags);
}

export async function runDiscardCommand(endpointName: string | undefined, flags: FailedFlags): Promise<number> {
  const configuration = await loadEndpoint(endpointName, flags);
  const filter = toFailedFilter(flags);
  if (flags.yes) return applyToMatches(configuration, "discard", filter, flags);
  const summary = await countMatches(configuration, filter);
  const question = `Permanently discard ${formatCount(summary.matchCount, "failed message")} of ${configuration.settings.name}?`;
  if (summary.matchCount > 0 && !(await promptForConfirmation(question))) {
    throw configurationError("No messages were discarded. Enter y to confirm, or pass --yes.");
  }
  // The confirmation does not cover messages that failed while the prompt was waiting for input.
  const failedBefore = new Date(summary.latestFailureTime + 1);
  return applyToMatches(configuration, "discard", { ...filter, failedBefore }, flags, summary);
}

async function printMatches(
  endpointName: string | undefined,
  flags: FailedFlags,
  formatter: ListingFormatter<FailedMessage>,
): Promise<MatchSummary> {
  return withOperator(await loadEndpoint(endpointName, flags), async ({ failedMessages }, signal) => {
    const summary = new MatchSummary(flags.id);
    async function* iterateMatches(): AsyncGenerator<FailedMessage> {
      for await (const message of failedMessages.iterate(toFailedFilter(flags))) {
        summary.add(message);
        yield message;
      }
    }
    await printListing(iterateMatches(), formatter, flags, signal);
    return summary;
  });
}

function countMatches(configuration: EndpointConfiguration, filter: FailedFilter): Promise<MatchSummary> {
  return withOperator(configuration, async ({ failedMessages }, signal) => {
    const summary = new MatchSummary(filter.ids);
    for await (const message of failedMessages.iterate(filter)) {
      signal.throwIfAborted();
      summary.add(message);
      if (summary.matchCount % messagesPerProgressUpdate === 0) showProgress(`${summary.matchCount} counted`);
    }
    return summary;
  });
}

/** Replays or discards the failed messages that match `filter`. Resolves with the exit code. */
async function applyToMatches(
  configuration: EndpointConfiguration,
  operation: "replay" | "discard",
  filter: FailedFilter,
  flags: FailedFlags,
  existingSummary?: MatchSummary,
): Promise<number> {
  const resultLabel = `${operation}ed`;
  const requestedIdCount = new Set(filter.ids).size;
  // With several ids, only a scan can detect an id without a match. With a single id, `messageCount` is sufficient.
  const summary = existingSummary ?? (requestedIdCount > 1 ? await countMatches(configuration, filter) : undefined);
  return withOperator(configuration, async ({ failedMessages }, signal) => {
    const onProgress = (completedCount: number): void => showProgress(`${completedCount} ${resultLabel}`);
    const messageCount = await failedMessages[operation](filter, { signal, onProgress });
    await writeStdout(flags.json ? formatJson({ [resultLabel]: messageCount }) : `${messageCount} ${resultLabel}`);
    return reportMissingIds(Math.max(summary?.missingIds.size ?? 0, requestedIdCount - messageCount));
  });
}

/** Returns the exit code. An `--id` without a match is a failure, but any other filter may match nothing. */
function reportMissingIds(missingCount: number): number {
  if (missingCount === 0) return 0;
  writeStderr(`${missingCount} of the ids passed to --id matched no failed message with the specified filters.`);
  return 1;
}

function toFailedFilter({ id, type, error, olderThan, newerThan }: FailedFlags): FailedFilter {
  const toPastDate = (ageMs: number | undefined): Date | undefined =>
    ageMs === undefined ? undefined : new Date(Date.now() - ageMs);
  const criteria = { ids: id, type, error, failedBefore: toPastDate(olderThan), failedAfter: toPastDate(newerThan) };
  return Object.fromEntries(Object.entries(criteria).filter(([, value]) => value !== undefined));
}
