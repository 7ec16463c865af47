import type { QueueTopology } from "waybill";
import { getQueueName } from "./names.ts";
import { createSubscriptionRow } from "./subscription-store.ts";

/** Returns Azure CLI commands for a POSIX shell. */
export function getProvisioningPlan(topology: readonly QueueTopology[], tableName: string, prefix: string): string[] {
  const commands = [`az storage table create --name ${tableName}`];
  for (const { queue, bindings } of topology) {
    if (queue.role === "instance" || queue.role === "external") continue;
    commands.push(`az storage queue create --name ${getQueueName(queue, prefix)}`);
    for (const binding of bindings) {
      const { partitionKey, rowKey, value } = createSubscriptionRow(prefix, queue, binding);
      // A single quote would end the shell string, so it is written as a JSON escape sequence.
      const json = JSON.stringify(value).replaceAll("'", "\\u0027");
      const entity = `PartitionKey=${partitionKey} RowKey=${rowKey} 'json=${json}'`;
      commands.push(`az storage entity insert --table-name ${tableName} --if-exists replace --entity ${entity}`);
    }
  }
  return commands;
}
