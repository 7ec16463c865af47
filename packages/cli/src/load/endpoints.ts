import { existsSync } from "node:fs";
import { configurationError, type EndpointConfiguration, Operator, silentLogger } from "waybill";
import { quoteString } from "#internal";
import { runWithInterruptSignal } from "../terminal/interrupt.ts";
import { loadModules } from "./modules.ts";

export interface ModuleOptions {
  readonly module?: string;
}

const defaultModuleFiles = ["ts", "mts", "js", "mjs", "cjs"].map((extension) => `waybill.config.${extension}`);

/** Returns every exported endpoint if `endpointNames` is empty. */
export async function loadEndpoints(
  endpointNames: readonly string[],
  options: ModuleOptions,
): Promise<EndpointConfiguration[]> {
  const file = options.module ?? defaultModuleFiles.find((candidate) => existsSync(candidate));
  if (file === undefined) {
    throw configurationError(
      "The current directory has no waybill.config.{ts,mts,js,mjs,cjs}. Use --module to specify the module that exports the endpoints.",
    );
  }
  const configurations = (await loadModules([file])).endpoints.map(({ configuration }) => configuration);
  if (configurations.length === 0) {
    throw configurationError(`${file} exports no EndpointConfiguration. Export the configuration of each endpoint.`);
  }
  if (endpointNames.length === 0) return configurations;
  return endpointNames.map((endpointName) => {
    const configuration = configurations.find(({ settings }) => settings.name === endpointName);
    if (configuration) return configuration;
    throw configurationError(
      `${file} exports no endpoint ${quoteString(endpointName)}. Specify one of: ${formatEndpointNames(configurations)}.`,
    );
  });
}

/** If `endpointName` is undefined, the module must export exactly one endpoint. */
export async function loadEndpoint(
  endpointName: string | undefined,
  options: ModuleOptions,
): Promise<EndpointConfiguration> {
  const configurations = await loadEndpoints(endpointName === undefined ? [] : [endpointName], options);
  if (configurations.length > 1) {
    throw configurationError(
      `The module exports ${configurations.length} endpoints. Specify one of: ${formatEndpointNames(configurations)}.`,
    );
  }
  return configurations[0] as EndpointConfiguration;
}

/**
 * Runs `operation` with a connected `Operator`, and then closes it. SIGINT and SIGTERM abort `signal`, so that
 * `operation` can release its unacknowledged messages before the process exits.
 */
export async function withOperator<T>(
  configuration: EndpointConfiguration,
  operation: (operator: Operator, signal: AbortSignal) => Promise<T>,
  { provisioning = false }: { readonly provisioning?: boolean } = {},
): Promise<T> {
  const operator = await Operator.connect(configuration.clone().useLogger(silentLogger), { provisioning });
  return runWithInterruptSignal((signal) => operation(operator, signal).finally(() => operator.close()));
}

function formatEndpointNames(configurations: readonly EndpointConfiguration[]): string {
  return configurations.map(({ settings }) => settings.name).join(", ");
}
