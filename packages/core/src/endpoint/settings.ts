import type { BodyStore } from "../claim-check/body-store.ts";
import { type Clock, systemClock } from "../common/clock.ts";
import { consoleLogger, type Logger } from "../common/logger.ts";
import type { ExternalMessageDecoder } from "../features/external-queues/external-queues-feature.ts";
import type { OutboxSettings } from "../features/outbox/options.ts";
import type { ExpressConvention } from "../messages/durability.ts";
import type { MessageClass } from "../messages/message-metadata.ts";
import type { HandlerRegistration } from "../pipeline/handler-registration.ts";
import type { HandlerResolver } from "../pipeline/handler-resolver.ts";
import type { Middleware } from "../pipeline/middleware.ts";
import { defaultRecoverability, type Recoverability } from "../recoverability/policy.ts";
import type { Codec } from "../serialization/codecs.ts";
import type { Transport } from "../transport/transport.ts";

/** An immutable snapshot of an `EndpointConfiguration`. A running endpoint retains the settings that it started with. */
export interface Settings {
  readonly name: string;
  readonly transport: Transport | undefined;
  readonly conventions: readonly ExpressConvention[];
  readonly durableMessages: boolean;
  readonly transactions: boolean;
  readonly provisioning: boolean;
  readonly sendOnly: boolean;
  readonly routes: ReadonlyMap<MessageClass, string>;
  readonly published: readonly MessageClass[];
  readonly handlers: readonly HandlerRegistration[];
  readonly externals: ReadonlyMap<string, ExternalMessageDecoder>;
  readonly concurrency: number;
  readonly recoverability: Recoverability;
  readonly timeouts: Timeouts;
  readonly acceptedRisks: ReadonlyMap<MessageClass, string>;
  readonly codecs: ReadonlyMap<MessageClass, Codec>;
  readonly middleware: readonly Middleware[];
  readonly resolver: HandlerResolver<object> | undefined;
  readonly bodyStore: BodyStore | undefined;
  readonly outbox: OutboxSettings | undefined;
  /** The names of the sagas. Their steps are in `handlers`. */
  readonly sagas: readonly string[];
  readonly logger: Logger;
  readonly clock: Clock;
}

export interface ValidatedSettings extends Settings {
  readonly transport: Transport;
}

/** An `EndpointConfiguration`. */
export interface SettingsProvider {
  readonly settings: Settings;
}

export interface Timeouts {
  /** The timeout of a send, and of every other call to the broker. */
  readonly sendMs: number;
  /** The default timeout of `stop()`. */
  readonly stopMs: number;
  /** How long the queues of a crashed instance remain, on a broker that cannot delete them automatically. */
  readonly leaseMs: number;
}

export function createDefaultSettings(name: string): Settings {
  return {
    name,
    transport: undefined,
    conventions: [],
    durableMessages: true,
    transactions: true,
    provisioning: true,
    sendOnly: false,
    routes: new Map(),
    published: [],
    handlers: [],
    externals: new Map(),
    concurrency: 16,
    recoverability: defaultRecoverability,
    timeouts: { sendMs: 30_000, stopMs: 30_000, leaseMs: 60_000 },
    acceptedRisks: new Map(),
    codecs: new Map(),
    middleware: [],
    resolver: undefined,
    bodyStore: undefined,
    outbox: undefined,
    sagas: [],
    logger: consoleLogger,
    clock: systemClock,
  };
}
