import { Server } from "node:http";

/**
 * Limits this process's HTTP servers to one request per event loop iteration. Node accepts one connection per
 * iteration, so a slow emulator that served hundreds of keep-alive connections per iteration would delay new
 * connections for minutes.
 */
export function throttleRequests(): void {
  const emit: (this: Server, event: string, ...args: unknown[]) => boolean = Server.prototype.emit;
  const pendingRequests: (() => void)[] = [];
  const dispatchNextRequest = (): void => {
    pendingRequests[0]?.();
    pendingRequests.shift();
    if (pendingRequests.length > 0) setImmediate(dispatchNextRequest);
  };
  Server.prototype.emit = function (this: Server, event: string, ...args: unknown[]): boolean {
    if (event !== "request") return emit.call(this, event, ...args);
    if (pendingRequests.push(() => emit.call(this, event, ...args)) === 1) setImmediate(dispatchNextRequest);
    return true;
  };
}
