import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";

/**
 * Maximum time that an agent keeps an idle socket. Firewalls drop idle connections without notifying either side, and a
 * request on a dropped connection fails only at its timeout. Shorter than that timeout, and longer than a long poll.
 */
export const socketIdleTimeoutMs = 25_000;

/** Connection pools for an SDK whose default agent is shared by the process and never closes idle sockets. */
export class HttpAgents {
  readonly #httpAgent = new HttpAgent({ keepAlive: true, timeout: socketIdleTimeoutMs });
  readonly #httpsAgent = new HttpsAgent({ keepAlive: true, timeout: socketIdleTimeoutMs });
  readonly #hasProxy = Object.entries(process.env).some(([name, value]) => value && /^(https?|all)_proxy$/i.test(name));

  /** Returns `undefined` if the environment configures a proxy, because these agents would bypass the proxy. */
  findAgent(url: string): HttpAgent | undefined {
    if (this.#hasProxy) return undefined;
    return /^https:/i.test(url) ? this.#httpsAgent : this.#httpAgent;
  }

  close(): void {
    this.#httpAgent.destroy();
    this.#httpsAgent.destroy();
  }
}
