import type { WaybillError } from "waybill";
import type { TransportFixture } from "#testing";

/** Repeats `send` until it rejects with a known outcome. The outcome is unknown if it times out during an attempt. */
export function sendUntilRejected(fixture: TransportFixture, send: () => Promise<void>): Promise<WaybillError> {
  return fixture.waitUntil("a send rejects with a known outcome", async () => {
    const error = await send().catch((error) => error);
    return error?.outcomeUnknown === false && error;
  });
}
