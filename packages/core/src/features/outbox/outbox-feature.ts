import { type Clock, systemClock } from "../../common/clock.ts";
import { type Logger, silentLogger } from "../../common/logger.ts";
import { runPeriodically } from "../../common/periodic-task.ts";
import { getEndpointQueue } from "../../envelope/address.ts";
import type { HealthProblem } from "../../monitoring/health.ts";
import type { StoreSession } from "../../persistence/store.ts";
import type { ProcessingExtensions } from "../../processing/extensions.ts";
import type { Recoverability } from "../../recoverability/policy.ts";
import type { QueueTopology } from "../../transport/transport.ts";
import type { TransportOperation } from "../../transport/transport-operation.ts";
import type { Feature, FeatureContext } from "../feature.ts";
import { OutboxLeaseManager } from "./lease-manager.ts";
import type { OutboxSettings } from "./options.ts";
import { OutboxDispatcher } from "./outbox-dispatcher.ts";
import { OutboxHealth } from "./outbox-health.ts";
import { OutboxRelay } from "./outbox-relay.ts";
import { OutboxUnitOfWork } from "./outbox-unit-of-work.ts";
import { RowWriter, toOutboxMessage } from "./row-codec.ts";

export interface OutboxEndpointSettings {
  readonly name: string;
  readonly sendOnly: boolean;
  readonly provisioning: boolean;
  readonly recoverability: Recoverability;
}

interface OutboxComponents {
  readonly session: StoreSession;
  readonly health: OutboxHealth;
  readonly leaseManager: OutboxLeaseManager;
  readonly outboxDispatcher: OutboxDispatcher;
  readonly relay: OutboxRelay;
  readonly logger: Logger;
}

const inboxPurgeBatchSize = 1000;

/** Implements `useOutbox`: the transactional outbox, and the inbox that discards duplicates. */
export class OutboxFeature implements Feature {
  readonly #outbox: OutboxSettings;
  readonly #endpoint: OutboxEndpointSettings;
  readonly #rowWriter = new RowWriter();
  #components: OutboxComponents | undefined;

  constructor(outbox: OutboxSettings, endpoint: OutboxEndpointSettings) {
    this.#outbox = outbox;
    this.#endpoint = endpoint;
  }

  /** Even a send-only endpoint needs an error queue, for the rows that it cannot dispatch. */
  getTopology(): readonly QueueTopology[] {
    return [{ queue: getEndpointQueue(this.#endpoint.name, "error"), bindings: [] }];
  }

  getProvisioningPlan(): readonly string[] {
    return this.#outbox.store.plan();
  }

  async provision(): Promise<void> {
    const session = await this.#openSession(silentLogger, systemClock, true);
    await session.close();
  }

  async start(context: FeatureContext): Promise<ProcessingExtensions> {
    const { logger, clock, monotonicClock, stopSignal } = context;
    const { leaseMs, includeExpress } = this.#outbox;
    const { provisioning, recoverability } = this.#endpoint;
    const session = await this.#openSession(logger, clock, provisioning);
    const health = new OutboxHealth(monotonicClock, logger);
    const leaseManager = new OutboxLeaseManager({ session, health, leaseMs, clock: monotonicClock });
    const outboxDispatcher = new OutboxDispatcher({ ...context, leaseManager, health, leaseMs, recoverability });
    const relay = new OutboxRelay({
      session,
      outboxDispatcher,
      leaseManager,
      health,
      stopSignal,
      clock: monotonicClock,
    });
    const components = { session, health, leaseManager, outboxDispatcher, relay, logger };
    this.#components = components;
    // Deferred until the endpoint's queues exist, because rows from an earlier run may be addressed to them.
    void context.started.then(() => this.#startBackgroundTasks(components, stopSignal));
    const rowWriter = this.#rowWriter;
    return { unitOfWork: new OutboxUnitOfWork({ ...context, ...components, rowWriter, includeExpress }) };
  }

  /** Stores a message in a transaction that the application owns. */
  enlist(operation: TransportOperation, transaction: unknown): Promise<void> {
    const { session } = this.#components as OutboxComponents;
    return session.enlist(transaction, this.#rowWriter.write(toOutboxMessage(operation)));
  }

  getProblems(): readonly HealthProblem[] {
    return this.#components?.health.getProblems() ?? [];
  }

  /** Resolves once no committed message is in flight. */
  async drain(): Promise<void> {
    await this.#components?.relay.activeDispatches.waitUntilIdle();
    await this.#components?.outboxDispatcher.pendingRows.waitUntilIdle();
    await this.#components?.leaseManager.flush();
  }

  async stop(): Promise<void> {
    if (this.#components === undefined) return;
    const { relay, leaseManager, session, logger } = this.#components;
    relay.close();
    leaseManager.close();
    await session.close().catch((error) => logger.warn({ err: error }, "Failed to close the outbox's store"));
  }

  #openSession(logger: Logger, clock: Clock, provisioning: boolean): Promise<StoreSession> {
    const { store, leaseMs, inboxRetentionMs } = this.#outbox;
    const onEnlisted = (partitionId: bigint): void => this.#components?.relay.wake(partitionId);
    return store.open({
      endpoint: this.#endpoint.name,
      leaseMs,
      inboxRetentionMs,
      logger,
      clock,
      provisioning,
      onEnlisted,
    });
  }

  #startBackgroundTasks({ relay, session, logger }: OutboxComponents, stopSignal: AbortSignal): void {
    const { leaseMs, inboxRetentionMs } = this.#outbox;
    relay.startPolling(Math.min(1000, leaseMs / 5));
    if (this.#endpoint.sendOnly) return;
    const intervalMs = Math.min(60_000, Math.max(100, inboxRetentionMs));
    const run = async (): Promise<void> => {
      while (!stopSignal.aborted && (await session.purgeInbox(inboxPurgeBatchSize)) === inboxPurgeBatchSize);
    };
    void runPeriodically({ operation: "delete expired inbox records", intervalMs, run }, logger, stopSignal);
  }
}
