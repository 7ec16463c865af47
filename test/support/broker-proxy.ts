import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";

/** Matches `127.0.0.1:5672`, `localhost:5672` or SQL Server's `127.0.0.1,1433`. */
const loopbackAddressPattern = /(?:127\.0\.0\.1|localhost)([:,])(\d{2,5})/g;

type Direction = "requests" | "replies";

/** A TCP proxy that injects network faults between clients and a loopback server. */
export class BrokerProxy {
  #connectionString = "";
  readonly #servers: Server[] = [];
  readonly #sockets = new Map<Socket, Direction>();
  readonly #pausedDirections = new Set<Direction>();
  readonly #blackholedSockets = new WeakSet<Socket>();
  #isRejectingConnections = false;
  #latencyMs = 0;

  static canProxy(connectionString: string): boolean {
    return connectionString.search(loopbackAddressPattern) >= 0;
  }

  /** Opens one proxy port for each loopback port in `connectionString`. */
  static async start(connectionString: string): Promise<BrokerProxy> {
    if (!BrokerProxy.canProxy(connectionString))
      throw new Error("connectionString must contain a loopback address with a port, such as 127.0.0.1:5672.");
    const proxy = new BrokerProxy();
    const proxyPorts = new Map<string | undefined, number>();
    for (const [, , port] of connectionString.matchAll(loopbackAddressPattern)) {
      if (!proxyPorts.has(port)) proxyPorts.set(port, await proxy.#listen(Number(port)));
    }
    proxy.#connectionString = connectionString.replace(
      loopbackAddressPattern,
      (_, separator, port) => `127.0.0.1${separator}${proxyPorts.get(port)}`,
    );
    return proxy;
  }

  /** The server's connection string, with each port replaced by its proxy port. */
  get connectionString(): string {
    return this.#connectionString;
  }

  /** The number of open client connections. */
  get connectionCount(): number {
    return [...this.#sockets.values()].filter((direction) => direction === "requests").length;
  }

  /** Closes every connection, discarding in-flight data, and rejects new connections until `resume` is called. */
  disconnect(): void {
    this.#isRejectingConnections = true;
    for (const socket of this.#sockets.keys()) socket.destroy();
  }

  /** Pauses forwarding in `onlyDirection`, or in both directions, until `resume` is called. Connections stay open. */
  pause(onlyDirection?: Direction): void {
    for (const direction of onlyDirection ? [onlyDirection] : (["requests", "replies"] as const))
      this.#pausedDirections.add(direction);
    for (const [socket, direction] of this.#sockets) if (this.#pausedDirections.has(direction)) socket.pause();
  }

  /** Permanently discards the traffic of all open connections without closing them. New connections are unaffected. */
  blackholeConnections(): void {
    for (const socket of this.#sockets.keys()) this.#blackholedSockets.add(socket);
  }

  /** Resumes forwarding after `disconnect` or `pause`. */
  resume(): void {
    this.#isRejectingConnections = false;
    this.#pausedDirections.clear();
    for (const socket of this.#sockets.keys()) socket.resume();
  }

  /** Delays data by `oneWayMs` in each direction. */
  setLatency(oneWayMs: number): void {
    this.#latencyMs = oneWayMs;
  }

  async close(): Promise<void> {
    this.disconnect();
    await Promise.all(this.#servers.map((server) => new Promise((resolve) => server.close(resolve))));
  }

  async #listen(port: number): Promise<number> {
    const socketOptions = { allowHalfOpen: true, noDelay: true };
    const server = createServer(socketOptions, (client) => {
      if (this.#isRejectingConnections) return void client.destroy();
      const upstream = connect({ ...socketOptions, port, host: "127.0.0.1" });
      this.#forward(client, upstream, "requests");
      this.#forward(upstream, client, "replies");
    });
    this.#servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return (server.address() as AddressInfo).port;
  }

  #forward(source: Socket, destination: Socket, direction: Direction): void {
    const updateFlowControl = () => {
      if (this.#pausedDirections.has(direction) || destination.writableNeedDrain) source.pause();
      else source.resume();
    };
    const enqueue = this.#createDelayQueue();
    const schedule = (action: () => void) => void (this.#blackholedSockets.has(source) || enqueue(action));
    // `#servers` keep the process alive. Unreferenced sockets are excluded from the soak test's active handle count.
    this.#sockets.set(source.unref(), direction);
    source.on("data", (chunk) => schedule(() => void (destination.write(chunk) || source.pause())));
    source.on("end", () => schedule(() => destination.end()));
    source.on("error", () => schedule(() => destination.destroy()));
    source.on("close", () => this.#sockets.delete(source));
    destination.on("drain", updateFlowControl);
    updateFlowControl();
  }

  /** Returns a function that runs each action after the current latency, in FIFO order even if the latency changes. */
  #createDelayQueue(): (action: () => void) => void {
    const queue: { dueAt: number; action: () => void }[] = [];
    const runDueActions = () => {
      while (queue[0] && queue[0].dueAt <= performance.now()) queue.shift()?.action();
      if (queue[0]) setTimeout(runDueActions, Math.max(0, queue[0].dueAt - performance.now()));
    };
    return (action) => {
      if (queue.push({ dueAt: performance.now() + this.#latencyMs, action }) === 1) runDueActions();
    };
  }
}
