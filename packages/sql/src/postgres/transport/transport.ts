import type { Durability, Link, LinkContext, QueueTopology, StorageGuarantees, Traits, Transport } from "waybill";
import { validateBoolean } from "#internal";
import type { ConnectionSource } from "../../common/connection-options.ts";
import { validateSchemaName } from "../../common/dialect.ts";
import { openLink } from "../../transport/link.ts";
import type { NotificationListenerFactory } from "../../transport/notifications.ts";
import { createTraits, getStorageGuarantees, queueOptionNames, validateQueueOptions } from "../../transport/options.ts";
import { getProvisioningPlan } from "../../transport/topology.ts";
import { PostgresDatabase } from "../database.ts";
import { postgresDialect } from "../dialect.ts";
import { getValidatedPostgresSource, type PostgresPool, type PostgresTransportOptions } from "../options.ts";
import { getChannelPrefix } from "./migrations.ts";
import { PostgresNotificationListener } from "./notification-listener.ts";
import { createQueueStatements } from "./statements.ts";
import { VacuumScheduler } from "./vacuum-scheduler.ts";

const defaultMaxPollMs = 2000;

/** Stores queued messages as rows in PostgreSQL. Express messages are stored durably too. */
export class PostgresTransport implements Transport {
  readonly name: string = postgresDialect.productName;
  readonly traits: Traits;
  readonly #source: ConnectionSource<PostgresPool>;
  readonly #schemaName: string;
  readonly #lockMs: number;
  readonly #isListenEnabled: boolean;

  constructor(options: PostgresTransportOptions) {
    this.#source = getValidatedPostgresSource("PostgresTransport", options, [...queueOptionNames, "listen"]);
    this.#schemaName = validateSchemaName(postgresDialect, options.schema);
    const { lockMs, maxPollMs } = validateQueueOptions("PostgresTransport", options, defaultMaxPollMs);
    this.#lockMs = lockMs;
    this.#isListenEnabled = validateBoolean(options.listen ?? true, "The option listen of PostgresTransport");
    this.traits = createTraits({ minMs: this.#isListenEnabled ? 50 : 10, maxMs: maxPollMs });
  }

  storage(durability: Durability): StorageGuarantees {
    return getStorageGuarantees(durability);
  }

  plan(topology: readonly QueueTopology[]): readonly string[] {
    return getProvisioningPlan(postgresDialect, this.#schemaName, createQueueStatements(this.#schemaName), topology);
  }

  connect(context: LinkContext): Promise<Link> {
    const { logger } = context;
    const schemaName = this.#schemaName;
    const database = new PostgresDatabase(this.#source, logger);
    const createListener: NotificationListenerFactory = (onNotification) =>
      new PostgresNotificationListener({
        createClient: () => database.createClient(),
        channelPrefix: getChannelPrefix(schemaName),
        logger,
        onNotification,
      });
    return openLink({
      schema: { database, dialect: postgresDialect, name: schemaName },
      statements: createQueueStatements(schemaName),
      lockMs: this.#lockMs,
      context,
      createListener: this.#isListenEnabled ? createListener : undefined,
      deletionObserver: new VacuumScheduler(database, schemaName, logger),
    });
  }
}
