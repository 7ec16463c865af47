import type { Link, LinkContext, Queue } from "waybill";
import type { Schema } from "../common/migrations.ts";
import { type NotificationListenerFactory, QueueNotifications } from "./notifications.ts";
import { SqlQueueBrowser } from "./queue-browser.ts";
import { QueueTable } from "./queue-table.ts";
import { type DeletionObserver, SqlReceiver } from "./receiver.ts";
import { SqlSender } from "./sender.ts";
import type { QueueStatements } from "./statements.ts";
import { TopologyManager } from "./topology.ts";

export interface LinkDependencies {
  /** `schema.database` is closed with the `Link`, or immediately if `openLink` fails. */
  readonly schema: Schema;
  readonly statements: QueueStatements;
  readonly lockMs: number;
  readonly context: LinkContext;
  readonly createListener?: NotificationListenerFactory | undefined;
  readonly deletionObserver?: DeletionObserver;
}

export async function openLink(dependencies: LinkDependencies): Promise<Link> {
  const { schema, statements, lockMs, context, createListener, deletionObserver } = dependencies;
  const { database } = schema;
  const topology = new TopologyManager(schema, statements, context.provisioning);
  await topology.ensureTables().catch(async (error) => {
    await database.close();
    throw error;
  });
  const notifications = new QueueNotifications(createListener);
  const sender = new SqlSender(database, statements, notifications);
  const createTable = (queue: Queue): QueueTable => new QueueTable(database, statements, queue, lockMs);

  return {
    leases: topology,
    provision: (queue) => topology.provision(queue),
    remove: (queue) => topology.remove(queue),
    bind: (queue, bindings) => topology.bind(queue, bindings),
    unbind: (queue, bindings) => topology.unbind(queue, bindings),
    bindings: (queue) => topology.listBindings(queue),
    send: (queue, batch, signal) => sender.send(queue, batch, signal),
    publish: (batch, signal) => sender.publish(batch, signal),
    async open(queue, options) {
      const table = createTable(queue);
      // Rejects if the queue does not exist.
      await table.getServerTimeMs();
      return new SqlReceiver(table, notifications, options, deletionObserver);
    },
    async scan(queue, mode) {
      const table = createTable(queue);
      return new SqlQueueBrowser(table, mode, await table.getServerTimeMs());
    },
    async close() {
      notifications.close();
      await database.close();
    },
  };
}
