import { quoteString } from "#internal";
import type { ChannelManager } from "../channels/channel-manager.ts";
import type { ClusterHost } from "../channels/cluster.ts";
import type { ChannelRunner, NetworkView } from "../channels/network.ts";
import type { ObjectInstaller } from "../object-installer.ts";
import type { Platform, SourceLine } from "../objects/definition.ts";
import type { ObjectRepository } from "../objects/object-repository.ts";
import type { SubscriptionMatcher } from "../pubsub/subscription-matcher.ts";
import type { SubscriptionRegistry } from "../pubsub/subscription-registry.ts";
import type { TopicTree } from "../pubsub/topic-tree.ts";
import type { QueueRegistry } from "../queues/queue-registry.ts";
import { CommandError, createUnknownKeywordError } from "./command-error.ts";
import type { Parameter } from "./parse-command.ts";

/** The components that MQSC commands administer. */
export interface CommandContext {
  readonly name: string;
  readonly platform: Platform;
  readonly repository: ObjectRepository;
  readonly installer: ObjectInstaller;
  readonly queues: QueueRegistry;
  readonly topics: TopicTree;
  readonly subscriptions: SubscriptionRegistry;
  readonly matcher: SubscriptionMatcher;
  readonly channels: ChannelManager;
  readonly network: NetworkView<ClusterHost> & ChannelRunner;
}

/** A parsed command, with abbreviations expanded. */
export interface Command {
  readonly verb: string;
  /** The object type, with the object name as its value. */
  readonly subject: Parameter;
  readonly parameters: readonly Parameter[];
  readonly source: SourceLine;
}

/** One result of a `DISPLAY` command, keyed by attribute name. */
export type DisplayRow = Readonly<Record<string, string>>;

export interface CommandOutput {
  readonly output: string;
  readonly rows?: readonly DisplayRow[];
  readonly notEmulated?: readonly string[];
}

/** Executes a command, or throws an `MqError` and changes nothing. */
export type CommandHandler = (context: CommandContext, command: Command) => CommandOutput;

/**
 * Returns the parameter's value, or `""` for empty parentheses or a quoted blank value. Throws if the parameter has no
 * parentheses, or has several values.
 */
export function getSingleValue({ keyword, values, line }: Parameter): string {
  if (!values) throw new CommandError(line, `${keyword} requires a value in parentheses. Write ${keyword}(value).`);
  if (values.length > 1) {
    throw new CommandError(
      line,
      `${keyword} accepts one value. Enclose a value that contains spaces or commas in single quotes.`,
    );
  }
  const text = values[0]?.text ?? "";
  return text.trim() === "" ? "" : text;
}

/**
 * Like `getSingleValue`, but rejects a value that starts with a double, back or typographic quote, which MQSC would
 * treat as part of an unquoted value.
 */
export function getStringValue(parameter: Parameter): string {
  const [firstValue] = parameter.values ?? [];
  if (!firstValue || firstValue.quoted || !/^["`‘’“”]/.test(firstValue.text)) return getSingleValue(parameter);
  const problem = `The value of ${parameter.keyword} starts with ${firstValue.text[0]}, which is not a quote character in MQSC.`;
  throw new CommandError(parameter.line, `${problem} Enclose the value in ASCII single quotes: '...'.`);
}

/** Throws if a parameter is not in `allowed`, or occurs twice. */
export function parseOptions(
  { verb, subject, parameters }: Command,
  allowed: readonly string[],
): Map<string, Parameter> {
  const options = new Map<string, Parameter>();
  for (const parameter of parameters) {
    if (!allowed.includes(parameter.keyword))
      throw createUnknownKeywordError(parameter, `valid in ${verb} ${subject.keyword}`, allowed);
    if (options.has(parameter.keyword)) throw createDuplicateParameterError(parameter);
    options.set(parameter.keyword, parameter);
  }
  return options;
}

export function createDuplicateParameterError({ keyword, line }: Parameter): CommandError {
  return new CommandError(
    line,
    `${quoteString(keyword)} is specified twice, or together with its opposite. Remove one occurrence.`,
  );
}
