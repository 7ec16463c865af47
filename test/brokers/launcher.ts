import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Transport } from "waybill";
import { findOnPath } from "../support/conda-package.ts";
import { type Broker, type BrokerProvider, NoBrokerError, type TransportSettings } from "./broker-provider.ts";

export const brokerNames = ["rabbitmq", "postgres", "sqlserver", "sqs", "azure-storage-queues", "azure-service-bus"];

export interface RunningBroker extends Broker {
  readonly provider: BrokerProvider;
  readonly source: "environment" | "process" | "container";
  createTransport(settings?: TransportSettings): Promise<Transport>;
}

export interface LaunchOptions {
  /** Ignores the environment variable and containers, because the caller must be able to kill the broker. */
  readonly requireLocalProcess?: boolean;
}

/** Imports only the named provider, so that no other driver is loaded. */
export async function loadProvider(name: string): Promise<BrokerProvider> {
  const filePath = join(import.meta.dirname, `${name}.ts`);
  const isValidName = /^[a-z-]+$/.test(name) && name !== "main" && existsSync(filePath);
  const { provider }: { provider?: BrokerProvider } = isValidName
    ? await import(/* @vite-ignore */ pathToFileURL(filePath).href)
    : {};
  if (!provider) throw new Error(`Unknown broker name ${JSON.stringify(name)}. Use one of ${brokerNames.join(", ")}.`);
  return provider;
}

/** Returns a broker from the first available source, or throws a `NoBrokerError` with setup instructions. */
export async function startBroker(
  nameOrProvider: string | BrokerProvider,
  options: LaunchOptions = {},
): Promise<RunningBroker> {
  const provider = typeof nameOrProvider === "string" ? await loadProvider(nameOrProvider) : nameOrProvider;
  const reasons: string[] = [];
  for (const [source, startFromSource] of listSources(provider, options)) {
    try {
      const broker = await startFromSource();
      const { connectionString, control } = broker;
      return {
        ...broker,
        connectionString,
        control,
        stop: () => broker.stop(),
        provider,
        source,
        createTransport: (settings) => provider.createTransport(connectionString, settings),
      };
    } catch (error) {
      if (!(error instanceof NoBrokerError)) throw error;
      reasons.push(error.message);
    }
  }
  const suggestions = [
    !options.requireLocalProcess && `set ${provider.environmentVariable} to a connection string`,
    provider.launchProcess && "put micromamba on PATH",
    !options.requireLocalProcess && provider.startContainer && "start Docker and set WAYBILL_TEST_BROKERS=docker",
  ].filter(Boolean);
  const instructions =
    suggestions.length > 0
      ? `To provide a broker, ${suggestions.join(", or ")}.`
      : "This broker cannot run as a local process.";
  throw new NoBrokerError([`No ${provider.name} broker is available.`, ...reasons, instructions].join(" "));
}

function* listSources(
  provider: BrokerProvider,
  options: LaunchOptions,
): Generator<[RunningBroker["source"], () => Promise<Broker>]> {
  const connectionString = process.env[provider.environmentVariable];
  const startContainer = options.requireLocalProcess ? undefined : provider.startContainer?.bind(provider);
  const isDockerPreferred = process.env.WAYBILL_TEST_BROKERS === "docker";

  if (connectionString && !options.requireLocalProcess) {
    yield ["environment", async () => ({ connectionString, stop: async () => {} })];
  }
  // Docker was requested explicitly, so a missing engine is an error, with no fallback to another source.
  if (startContainer && isDockerPreferred) yield ["container", startContainer];
  if (provider.launchProcess) yield ["process", provider.launchProcess.bind(provider)];
  if (startContainer && !findOnPath("micromamba"))
    yield ["container", () => assertContainerRuntime().then(startContainer)];
}

async function assertContainerRuntime(): Promise<void> {
  const { getContainerRuntimeClient } = await import("testcontainers");
  await getContainerRuntimeClient().catch((cause) => {
    throw new NoBrokerError("No Docker engine is reachable.", { cause });
  });
}
