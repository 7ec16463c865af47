import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, request, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

export interface ProxiedRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

export interface ProxyResponse {
  readonly status: number;
  readonly headers?: IncomingHttpHeaders;
  readonly body: string;
}

/** Forwards the request to the emulator, with optional overrides. */
export type ForwardRequest = (overrides?: Partial<ProxiedRequest>) => Promise<ProxyResponse>;

/** Returns `undefined` to forward the request unchanged. */
export type Interceptor = (
  request: ProxiedRequest,
  forward: ForwardRequest,
) => ProxyResponse | Promise<ProxyResponse> | undefined;

const loopbackPortPattern = /127\.0\.0\.1:(\d+)/g;

/** A proxy between an SDK and an emulator on loopback. Records requests, and can simulate the service's responses. */
export class HttpProxy {
  readonly requests: ProxiedRequest[] = [];
  intercept: Interceptor = () => undefined;
  connectionString = "";
  readonly #servers: Server[] = [];

  static async start(connectionString: string): Promise<HttpProxy> {
    const proxy = new HttpProxy();
    const ports = new Map<string | undefined, number>();
    for (const [, port] of connectionString.matchAll(loopbackPortPattern)) {
      ports.set(port, await proxy.#listen(Number(port)));
    }
    proxy.connectionString = connectionString.replace(loopbackPortPattern, (_, port) => `127.0.0.1:${ports.get(port)}`);
    return proxy;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const server of this.#servers) server.close().closeAllConnections();
  }

  async #listen(port: number): Promise<number> {
    const server = createServer({ keepAliveTimeout: 0 }, (incoming, outgoing) => {
      this.#handleRequest(incoming, port).then(
        ({ status, headers, body }) => outgoing.writeHead(status, removeFramingHeaders(headers)).end(body),
        () => outgoing.destroy(),
      );
    });
    this.#servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  }

  async #handleRequest(incoming: IncomingMessage, port: number): Promise<ProxyResponse> {
    const { method = "", url = "", headers } = incoming;
    const proxiedRequest = { method, url, headers, body: (await buffer(incoming)).toString() };
    this.requests.push(proxiedRequest);
    const forward: ForwardRequest = (overrides) => sendRequest(port, { ...proxiedRequest, ...overrides });
    return this.intercept(proxiedRequest, forward) ?? forward();
  }
}

async function sendRequest(port: number, { method, url, headers, body }: ProxiedRequest): Promise<ProxyResponse> {
  const requestHeaders = { ...removeFramingHeaders(headers), "content-length": Buffer.byteLength(body) };
  const clientRequest = request({
    host: "127.0.0.1",
    port,
    method,
    path: url,
    headers: requestHeaders,
    agent: false,
  }).end(body);
  const [response] = (await once(clientRequest, "response")) as [IncomingMessage];
  return { status: response.statusCode ?? 500, headers: response.headers, body: (await buffer(response)).toString() };
}

function removeFramingHeaders(headers: IncomingHttpHeaders = {}): IncomingHttpHeaders {
  const {
    "content-length": _length,
    "transfer-encoding": _encoding,
    connection: _connection,
    ...remainingHeaders
  } = headers;
  return remainingHeaders;
}
