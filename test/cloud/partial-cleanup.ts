import { expect } from "vitest";
import { parseAddress } from "#internal";
import type { TransportFixture } from "#testing";
import type { HttpProxy, ProxiedRequest } from "./http-proxy.ts";

/**
 * Rejects an instance's write requests until its lease expires. Another link then deletes the binding but not the
 * queue, as if it had crashed during cleanup. The transport needs a unique prefix, to exclude other tests' leases.
 */
export async function expectResubscriptionAfterPartialCleanup(
  fixture: TransportFixture,
  proxy: HttpProxy,
  isWriteRequest: (request: ProxiedRequest) => boolean,
): Promise<void> {
  const Tick = fixture.createMessageClass("Tick");
  const recorder = fixture.createRecorder();
  const cleanupLink = await fixture.getLink();
  const endpoint = await fixture.startEndpoint("receiver", (config) => config.sendOnly().timeouts({ leaseMs: 4000 }));
  let gapCount = 0;
  await endpoint.subscribe(Tick, recorder.handler, { onGap: () => void gapCount++ });

  proxy.intercept = (request) => (isWriteRequest(request) ? { status: 403, body: "" } : undefined);
  const queue = await fixture.waitUntil("the lease expires", async () => (await cleanupLink.leases?.lapsed())?.[0]);
  proxy.intercept = () => undefined;
  await cleanupLink.unbind(queue, [{ type: fixture.getWireName("Tick"), pattern: "#" }]);

  await fixture.waitUntil("events are received again", async () => {
    await endpoint.publish(new Tick("again"));
    return recorder.receivedMessages.length > 0;
  });
  await fixture.waitUntil("onGap is called", () => gapCount > 0);
}

/**
 * A link cleans up its own expired queue, deletes the binding, and fails to delete the queue. The transport needs a
 * unique prefix.
 */
export async function expectLeaseToStayExpired(
  fixture: TransportFixture,
  proxy: HttpProxy,
  isQueueDeletion: (request: ProxiedRequest) => boolean,
): Promise<void> {
  const link = await fixture.getLink();
  const queue = parseAddress(`${fixture.prefix}.instance.0123456789abcdef`);
  await link.provision(queue);
  await link.bind(queue, [{ type: fixture.getWireName("Tick"), pattern: "#" }]);
  await link.leases?.renew(queue, 1);
  await fixture.waitUntil("the lease expires", async () => (await link.leases?.lapsed())?.length === 1);

  proxy.intercept = (request) => (isQueueDeletion(request) ? { status: 403, body: "" } : undefined);
  await expect(link.remove(queue)).rejects.toMatchObject({ code: "access-denied" });
  proxy.intercept = () => undefined;
  expect(await link.leases?.renew(queue, 60_000)).toBe(false);
  await link.remove(queue);
}
