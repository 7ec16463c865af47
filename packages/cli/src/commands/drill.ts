import { spawn } from "node:child_process";
import { once } from "node:events";
import { configurationError } from "waybill";
import { type DrillResult, type DrillRow, drill, faultLabels } from "../drill/drill.ts";
import { loadEndpoints, type ModuleOptions } from "../load/endpoints.ts";
import { runWithInterruptSignal } from "../terminal/interrupt.ts";
import { colorize, formatJson, showProgress, writeStdout } from "../terminal/output.ts";
import { type Cell, Table } from "../terminal/table.ts";

export interface DrillFlags extends ModuleOptions {
  readonly restart?: string;
  readonly crash?: string;
  readonly count?: number;
  /** In milliseconds. */
  readonly timeout?: number;
  readonly json?: boolean;
}

const headings = ["Fault", "Durability", "Delivery path", "Sent", "Expected", "Survived", "Result"];

export async function runDrillCommand(endpointName: string | undefined, flags: DrillFlags): Promise<number> {
  const configurations = await loadEndpoints(endpointName === undefined ? [] : [endpointName], flags);
  const transportNames = new Set(configurations.map(({ settings }) => settings.transport?.name));
  const [configuration] = configurations;
  if (configuration === undefined || transportNames.size > 1) {
    throw configurationError(
      `The endpoints use different transports (${[...transportNames].join(", ")}). Specify an endpoint name to select the broker to test.`,
    );
  }
  const result = await runWithInterruptSignal((signal) =>
    drill(configuration, {
      restart: createShellAction("--restart", flags.restart),
      crash: createShellAction("--crash", flags.crash),
      count: flags.count,
      timeoutMs: flags.timeout,
      onProgress: showProgress,
      signal,
    }),
  );
  await writeStdout(flags.json ? formatJson(result) : formatDrillResult(result));
  return result.agrees ? 0 : 1;
}

/** The command's output is redirected to stderr. `command` itself is never printed, as it may contain a password. */
function createShellAction(flagName: string, command: string | undefined): (() => Promise<void>) | undefined {
  if (command === undefined) return undefined;
  return async () => {
    const [exitCode, signal] = await once(spawn(command, { shell: true, stdio: ["ignore", 2, 2] }), "exit");
    if (exitCode !== 0) {
      throw configurationError(`The ${flagName} command failed with ${signal ?? `exit code ${exitCode}`}.`);
    }
  };
}

function formatDrillResult(result: DrillResult): string {
  const tableLines = new Table(headings, colorize).formatRows(result.rows.map(toTableRow));
  const summary = `${result.transport} ${result.agrees ? "matches" : "does not match"} its durability report.`;
  return [...tableLines, "", summary].join("\n");
}

function toTableRow(row: DrillRow): Cell[] {
  return [
    faultLabels[row.fault],
    row.durability,
    row.by,
    `${row.sent}`,
    row.expected,
    `${row.survived}`,
    row.agrees ? ["green", "match"] : ["red", "MISMATCH"],
  ];
}
