import type { IncomingMessage, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { parseCreateRequest, serializeEntry, serializeError, serializeFeed } from "./atom.ts";
import { getTokenRights, requireRight } from "./authorization.ts";
import { catchServiceBusError, errors, ServiceBusError } from "./errors.ts";
import type { Namespace } from "./namespace.ts";
import { operationCountsPath } from "./operation-counter.ts";

const pageSize = 100;

/** Serves the Atom XML administration API: creates, gets, lists and deletes entities. */
export async function handleAdministrationRequest(
  namespace: Namespace,
  request: IncomingMessage,
  response: ServerResponse,
) {
  if (request.url === operationCountsPath) return void response.end(JSON.stringify(namespace.operationCounter.counts));
  const body = await text(request).catch(() => undefined);
  if (body === undefined) return;
  const result = catchServiceBusError(() => executeRequest(namespace, request, body));
  namespace.journal.flush();
  const successStatus = request.method === "PUT" ? 201 : 200;
  const isError = result instanceof ServiceBusError;
  response.writeHead(isError ? result.status : successStatus, { "content-type": "application/atom+xml" });
  response.end(isError ? serializeError(result) : result);
}

function executeRequest(namespace: Namespace, request: IncomingMessage, body: string): string {
  requireRight(getTokenRights(request.headers.authorization), "Manage");
  namespace.operationCounter.throwIfThrottled();
  namespace.operationCounter.record("admin");
  const url = new URL(request.url ?? "", `http://${request.headers.host}`);
  const path = decodeURIComponent(url.pathname).replace(/^\/|\/$/g, "");

  if (request.method === "DELETE") {
    namespace.delete(path);
    return "";
  }
  if (request.method === "PUT") {
    if (request.headers["if-match"]) {
      throw errors.createNotAllowedError("The emulator does not support updating entities.");
    }
    const { description, defaultRule } = parseCreateRequest(body);
    const entity = namespace.create(path, description);
    const rule =
      defaultRule &&
      catchServiceBusError(() => namespace.create(`${path}/Rules/${defaultRule.name}`, defaultRule.description));
    if (rule instanceof ServiceBusError) {
      namespace.delete(path);
      throw rule;
    }
    return serializeEntry(entity, url.origin);
  }
  const parentPath = /^(.*)\/(?:Subscriptions|Rules)$/i.exec(path)?.[1];
  if (parentPath !== undefined) {
    const children = [...namespace.get(parentPath).children];
    const skipCount = Number(url.searchParams.get("$skip"));
    url.searchParams.set("$skip", String(skipCount + pageSize));
    const nextUrl = children.length > skipCount + pageSize ? url.href : undefined;
    return serializeFeed(children.slice(skipCount, skipCount + pageSize), url.origin, nextUrl);
  }
  // For a missing queue or topic, the service responds with an empty feed instead of 404.
  const entity = path.includes("/Subscriptions/") ? namespace.get(path) : namespace.find(path);
  return entity ? serializeEntry(entity, url.origin) : serializeFeed([], url.origin);
}
