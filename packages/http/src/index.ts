export { HttpAgents, socketIdleTimeoutMs } from "./agents.ts";
export { createHttpError } from "./errors.ts";
export { type HttpRequest, HttpRequestExecutor, runRequests } from "./request-executor.ts";
