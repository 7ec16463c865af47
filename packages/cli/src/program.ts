import { createRequire } from "node:module";
import { Command, Option } from "commander";
import {
  collectKeyValuePairs,
  collectValues,
  parseDurationMs,
  parsePositiveInteger,
} from "./commands/option-parsers.ts";

/** Resolves with the exit code. Commander's parsed values are untyped, so each handler declares its parameter types. */
type CommandHandler = (operands: never, flags: never) => Promise<number>;

interface CommandDefinition {
  readonly usage: string;
  readonly description: string;
  /** The arguments of the example at the end of the command's help. */
  readonly example: string;
  /** Imports the implementation on demand, so that `--help` starts quickly and requires no driver. */
  loadHandler(): Promise<CommandHandler>;
}

type AddCommand = (parent: Command, definition: CommandDefinition) => Command;

export function createProgram(onExitCode: (exitCode: number) => void): Command {
  const program = new Command("waybill")
    .description("Audit and test which messages survive a restart, and manage queues.")
    .version(createRequire(import.meta.url)("waybill/package.json").version)
    .addHelpText("after", "\nExit codes: 0 success, 1 a problem was found, 2 the command failed to run.")
    .addHelpText("after", formatExample("audit src/endpoints.ts mq/*.mqsc"))
    // Usage errors are thrown instead of printed, so that they are redacted and escaped like any other error.
    .configureOutput({ outputError() {} })
    .exitOverride();
  const addCommand: AddCommand = (parent, { usage, description, example, loadHandler }) =>
    parent
      .command(usage)
      .description(description)
      .addHelpText("after", formatExample(example))
      .action(async (operands, flags) => {
        const handler = await loadHandler();
        onExitCode(await handler(operands as never, flags as never));
      });
  addAuditCommand(program, addCommand);
  addDrillCommand(program, addCommand);
  addBrowseCommand(program, addCommand);
  addFailedCommands(program, addCommand);
  addProvisionCommand(program, addCommand);
  addMqscCommand(program, addCommand);
  return program;
}

function addAuditCommand(program: Command, addCommand: AddCommand): void {
  const command = addCommand(program, {
    usage: "audit <files...>",
    description: "analyze modules and MQSC scripts for possible message loss, without a broker",
    example: "audit src/endpoints.ts QM1=mq/payments.mqsc --format sarif",
    loadHandler: async () => (await import("./commands/audit.ts")).runAuditCommand,
  });
  addMqOptions(command)
    .addOption(
      new Option("-f, --format <format>", "output format")
        .choices(["table", "json", "sarif", "mermaid"])
        .default("table"),
    )
    .addOption(new Option("--json", "alias for --format json").implies({ format: "json" }))
    .addOption(
      new Option("--fail-on <severity>", "minimum severity that causes exit code 1")
        .choices(["error", "warning"])
        .default("error"),
    )
    .option(
      "--critical <pattern>",
      "name pattern whose subscriptions must be durable; repeatable (default: *audit* and *payroll*)",
      collectValues,
    )
    .option("--accept <id=reason>", "accept a finding; repeatable", collectKeyValuePairs)
    .option("--accepted <file>", "JSON file that maps the ids of accepted findings to reasons")
    .option("--all", "do not collapse similar rows or findings in the table");
}

function addDrillCommand(program: Command, addCommand: AddCommand): void {
  const command = addCommand(program, {
    usage: "drill [endpoint]",
    description: "verify the audit by injecting faults into a test broker, using temporary queues",
    example: 'drill --crash "docker kill rabbit && docker start rabbit"',
    loadHandler: async () => (await import("./commands/drill.ts")).runDrillCommand,
  });
  addEndpointOptions(command)
    .option("--restart <command>", "shell command that stops the broker gracefully and starts it again")
    .option("--crash <command>", "shell command that kills the broker and starts it again")
    .option(
      "--count <n>",
      "number of probes per fault, durability and delivery path (default: 100)",
      parsePositiveInteger,
    )
    .option(
      "--timeout <duration>",
      "timeout for reconnecting, and for receiving probes (default: 1m)",
      parseDurationMs,
    );
}

function addBrowseCommand(program: Command, addCommand: AddCommand): void {
  const command = addCommand(program, {
    usage: "browse [endpoint]",
    description: "list queued messages and their durability, without consuming them",
    example: "browse billing --limit 20",
    loadHandler: async () => (await import("./commands/browse.ts")).runBrowseCommand,
  });
  addLimitOption(addEndpointOptions(command));
}

function addFailedCommands(program: Command, addCommand: AddCommand): void {
  const parent = program
    .command("failed")
    .description("list, show, replay or discard the messages in the error queue")
    .addHelpText("after", formatExample("failed list billing"));
  const addSubcommand = (definition: CommandDefinition): Command =>
    addEndpointOptions(addCommand(parent, definition))
      .option("--id <id>", "filter by message id; repeatable", collectValues)
      .option("--type <name>", "filter by wire name")
      .option("--error <text>", "filter by a substring of the error's name, code or message")
      .option("--older-than <duration>", "filter by minimum time since the failure, such as 7d", parseDurationMs)
      .option("--newer-than <duration>", "filter by maximum time since the failure, such as 2h", parseDurationMs);
  addLimitOption(
    addSubcommand({
      usage: "list [endpoint]",
      description: "list failed messages",
      example: "failed list billing --newer-than 2h",
      loadHandler: async () => (await import("./commands/failed.ts")).runListCommand,
    }),
  );
  addLimitOption(
    addSubcommand({
      usage: "show [endpoint]",
      description: "show the headers, body and stack trace of failed messages",
      example: "failed show billing --id order-17",
      loadHandler: async () => (await import("./commands/failed.ts")).runShowCommand,
    }),
  );
  addSubcommand({
    usage: "replay [endpoint]",
    description: "re-enqueue failed messages for processing",
    example: "failed replay billing --error ECONNREFUSED",
    loadHandler: async () => (await import("./commands/failed.ts")).runReplayCommand,
  });
  addSubcommand({
    usage: "discard [endpoint]",
    description: "permanently delete failed messages",
    example: "failed discard billing --older-than 30d",
    loadHandler: async () => (await import("./commands/failed.ts")).runDiscardCommand,
  }).option("-y, --yes", "skip the confirmation prompt");
}

function addProvisionCommand(program: Command, addCommand: AddCommand): void {
  const command = addCommand(program, {
    usage: "provision [endpoints...]",
    description: "create missing queues, subscriptions and tables",
    example: "provision billing --dry-run",
    loadHandler: async () => (await import("./commands/provision.ts")).runProvisionCommand,
  });
  addEndpointOptions(command).option("--dry-run", "print the provisioning plan without connecting to the broker");
}

function addMqscCommand(program: Command, addCommand: AddCommand): void {
  const command = addCommand(program, {
    usage: "mqsc [scripts...]",
    description: "run MQSC on the emulator, extended with PUT, GET, PUBLISH, BROWSE, TRACE, RESTART and CRASH",
    example: "mqsc mq/payments.mqsc --interactive",
    loadHandler: async () => (await import("./commands/mqsc.ts")).runMqscCommand,
  });
  addMqOptions(command)
    .option("-i, --interactive", "read commands from stdin after the scripts (default if there are no scripts)")
    .option("--name <name>", "queue manager name", "QM1")
    .option("--json", "print JSON");
}

function addEndpointOptions(command: Command): Command {
  const description = "module that exports the endpoints; defaults to waybill.config.ts or .js";
  return command
    .addOption(new Option("-m, --module <file>", description).env("WAYBILL_MODULE"))
    .option("--json", "print JSON");
}

function addLimitOption(command: Command): Command {
  return command.option("--limit <n>", "maximum number of messages to print", parsePositiveInteger);
}

function addMqOptions(command: Command): Command {
  return command
    .option("--zos", "use the MQSC rules of z/OS")
    .option("--insert <NAME=value>", "substitute value for +NAME+ in MQSC; repeatable", collectKeyValuePairs);
}

function formatExample(commandArguments: string): string {
  return `\nExample:\n  waybill ${commandArguments}`;
}
