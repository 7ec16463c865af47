import type { Transport } from "waybill";

/** A running server for tests. */
export interface Broker {
  /** Contains `127.0.0.1:<port>` for each port of a launched server, so that a proxy can substitute its ports. */
  readonly connectionString: string;
  /** Defined if the broker is a local process that can be restarted with its data. */
  readonly control?: BrokerControl;
  stop(): Promise<void>;
}

export interface BrokerControl {
  /** Sends SIGKILL to the broker. */
  kill(): Promise<void>;
  /** Shuts the broker down gracefully. */
  shutDown(): Promise<void>;
  /** Restarts the broker with the same ports and data, and resolves when it accepts connections. */
  start(): Promise<void>;
}

export interface TransportSettings {
  /** The lock duration or visibility timeout. A short value speeds up redelivery after a consumer crash. */
  readonly lockMs?: number;
  readonly packing?: boolean;
}

/** Starts one type of broker, and creates transports for it. */
export interface BrokerProvider {
  /** The argument of `pnpm broker`, and the base name of the file in this directory that exports `provider`. */
  readonly name: string;
  /** The environment variable for the connection string of an existing broker. */
  readonly environmentVariable: string;
  /** Whether an unavailable broker fails the run under `CI=true`, instead of skipping its tests. */
  readonly requiredInCi: boolean;
  /** Starts a loopback process with dedicated ports and data. Throws `NoBrokerError` if the broker is not installed. */
  launchProcess?(): Promise<Broker>;
  /** Starts the broker with Testcontainers. */
  startContainer?(): Promise<Broker>;
  /** Depends only on its arguments, so that a child process can create an equivalent transport. */
  createTransport(connectionString: string, settings?: TransportSettings): Promise<Transport>;
}

/**
 * The broker is unavailable from the environment, as a local process or as a container. Any other error from
 * `startBroker` means that the name is invalid, or that the broker failed to install or start.
 */
export class NoBrokerError extends Error {
  override readonly name = "NoBrokerError";
}
