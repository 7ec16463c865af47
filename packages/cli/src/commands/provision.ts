import { provisioningPlan } from "waybill";
import { escapeControlCharacters } from "#internal";
import { loadEndpoints, type ModuleOptions, withOperator } from "../load/endpoints.ts";
import { formatJson, showProgress, writeStdout } from "../terminal/output.ts";

export interface ProvisionFlags extends ModuleOptions {
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

export async function runProvisionCommand(endpointNames: string[], flags: ProvisionFlags): Promise<number> {
  const { dryRun = false, json } = flags;
  const configurations = await loadEndpoints(endpointNames, flags);
  const plans = configurations.map((configuration) => ({
    endpoint: configuration.settings.name,
    plan: provisioningPlan(configuration),
  }));
  for (const configuration of dryRun ? [] : configurations) {
    const { name: endpointName } = configuration.settings;
    showProgress(`Provisioning ${endpointName}`);
    await withOperator(configuration, (operator) => operator.provision(), { provisioning: true });
    if (!json) await writeStdout(`Endpoint ${escapeControlCharacters(endpointName)} is provisioned.`);
  }
  if (json) {
    await writeStdout(formatJson({ provisioned: !dryRun, endpoints: plans }));
  } else if (dryRun) {
    // Endpoints share tables and exchanges, so their plans contain duplicate steps.
    const distinctSteps = [...new Set(plans.flatMap(({ plan }) => plan))];
    await writeStdout(distinctSteps.join("\n").replace(/[^\n\t]+/g, escapeControlCharacters));
  }
  return 0;
}
