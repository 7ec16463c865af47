import { type ChannelModel, connect, type SocketOptions } from "amqplib";
import { type ErrorCode, isWaybillError, WaybillError } from "waybill";
import { AbortScope, getErrorMessage } from "#internal";
import { getBrokerMessage, getErrorCode } from "../errors.ts";
import type { RabbitMqSettings } from "../options.ts";
import { Connection } from "./connection.ts";

/** The timeout for one node, from the first packet to the end of the AMQP handshake. */
const connectTimeoutMs = 5000;

const tlsErrorCodePattern = /CERT|SIGNATURE|^ERR_(TLS|SSL|OSSL)_/;

/** Connects to the first available node, starting with the node of the last successful connection. */
export class ConnectionFactory {
  readonly #settings: RabbitMqSettings;
  readonly #endpointName: string;
  readonly #abortScope = new AbortScope("RabbitMQ");
  #preferredNodeIndex = 0;
  #hasConnected = false;

  constructor(settings: RabbitMqSettings, endpointName: string) {
    this.#settings = settings;
    this.#endpointName = endpointName;
  }

  /** `purpose` becomes part of the connection name that the broker displays. */
  async connect(purpose: string): Promise<Connection> {
    const { urls } = this.#settings;
    const nodeCount = Math.max(urls.length, 1);
    const firstNodeIndex = this.#preferredNodeIndex;
    const errors: WaybillError[] = [];
    for (let offset = 0; offset < nodeCount; offset++) {
      const nodeIndex = (firstNodeIndex + offset) % nodeCount;
      try {
        const connection = await this.#connectToNode(urls[nodeIndex], purpose);
        this.#preferredNodeIndex = nodeIndex;
        this.#hasConnected = true;
        return connection;
      } catch (error) {
        // The new error omits `outcomeUnknown`, because no message was sent on a connection that never opened.
        if (isWaybillError(error, "stopped"))
          throw new WaybillError("stopped", `${error.message} Restart the endpoint.`);
        errors.push(this.#translateError(error, urls[nodeIndex]));
      }
    }
    const primaryError = errors.find((error) => error.code !== "unavailable") ?? (errors[0] as WaybillError);
    throw new WaybillError(primaryError.code, errors.map(getErrorMessage).join(" "), { cause: primaryError.cause });
  }

  /** Aborts connection attempts in progress, and makes later `connect` calls reject. */
  close(): void {
    this.#abortScope.close();
  }

  async #connectToNode(url: string | undefined, purpose: string): Promise<Connection> {
    let connectionPromise: Promise<Connection> | undefined;
    try {
      return await this.#abortScope.run((signal) => {
        connectionPromise = this.#openConnection(url, purpose, signal);
        return connectionPromise;
      }, connectTimeoutMs);
    } catch (error) {
      // The `connect` option receives no signal, so its connection can still open after the abort.
      connectionPromise?.then((connection) => connection.close()).catch(() => {});
      throw error;
    }
  }

  async #openConnection(url: string | undefined, purpose: string, signal: AbortSignal): Promise<Connection> {
    const { connect: customConnect, tls } = this.#settings;
    if (customConnect) return new Connection((await customConnect()) as ChannelModel);
    const clientProperties = { connection_name: `${this.#endpointName} (Waybill, ${purpose})` };
    const options = { ...tls, noDelay: true, clientProperties, signal };
    return new Connection(await connect(url as string, options as SocketOptions));
  }

  #translateError(error: unknown, url: string | undefined): WaybillError {
    const nodeUrl = url === undefined ? undefined : new URL(url);
    const brokerLabel = nodeUrl ? `RabbitMQ at ${nodeUrl.protocol}//${nodeUrl.host}${nodeUrl.pathname}` : "RabbitMQ";
    const reason = isWaybillError(error, "timeout")
      ? `timed out after ${connectTimeoutMs} ms`
      : getBrokerMessage(error);
    const createError = (code: ErrorCode, message: string) => new WaybillError(code, message, { cause: error });
    if (reason.includes("ACCESS_REFUSED")) {
      const suggestion = "Check the user name and password";
      return createError("access-denied", `${brokerLabel} rejected the login (ACCESS_REFUSED). ${suggestion}.`);
    }
    // A node that is shutting down responds identically, so the error is permanent only before the first connection.
    if (reason.includes("Expected ConnectionOpenOk") && !this.#hasConnected) {
      const suggestion = "Check that the vhost exists and that the user has permissions on it";
      return createError("access-denied", `${brokerLabel} denied access to the vhost. ${suggestion}.`);
    }
    if (tlsErrorCodePattern.test(String(getErrorCode(error))) && !this.#hasConnected) {
      const suggestion = "Check the port and the tls option";
      return createError(
        "invalid-configuration",
        `The TLS handshake with ${brokerLabel} failed: ${reason}. ${suggestion}.`,
      );
    }
    return createError(
      "unavailable",
      `Could not connect to ${brokerLabel}: ${reason}. Check that the broker is running.`,
    );
  }
}
