import { subscribe } from "node:diagnostics_channel";
import type { IncomingMessage } from "node:http";
import { createRequire } from "node:module";
import { findQueueViolation, findTableViolation } from "./azure-storage-queues-limits.ts";
import { reportViolation } from "./limit-violations.ts";
import { throttleRequests } from "./throttle-requests.ts";

const getPort = (service: string) => Number(process.argv[process.argv.indexOf(`--${service}Port`) + 1]);
const validatorsByPort = new Map([
  [getPort("queue"), findQueueViolation],
  [getPort("table"), findTableViolation],
]);

subscribe("http.server.request.start", (event) => {
  const { method = "", url = "", headers, socket } = (event as { request: IncomingMessage }).request;
  const violation = validatorsByPort.get(socket.localPort ?? 0)?.(method, url, Number(headers["content-length"] ?? 0));
  if (violation !== undefined) reportViolation(`${method} ${url.slice(0, 200)}: ${violation}`);
});

const require = createRequire(import.meta.url);
// Azurite's garbage collection runs every minute, takes quadratic time and blocks all requests, so it is disabled.
require("azurite/dist/src/queue/utils/constants.js").DEFAULT_GC_INTERVAL_MS = 2 ** 31 - 1;
throttleRequests();
require("azurite/dist/src/azurite.js");
