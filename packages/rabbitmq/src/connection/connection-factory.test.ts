import { EventEmitter } from "node:events";
import { afterEach, expect, test, vi } from "vitest";
import { readOptions } from "../options.ts";
import { ConnectionFactory } from "./connection-factory.ts";

afterEach(() => void vi.useRealTimers());

/** The factory's `connect` option resolves when the test calls `completeHandshake`. */
function createFactory() {
  const driverConnection = Object.assign(new EventEmitter(), { close: vi.fn(async () => {}) });
  const { promise, resolve } = Promise.withResolvers();
  const connect = vi.fn(() => promise);
  const factory = new ConnectionFactory(readOptions({ connect }), "sales");
  return { factory, connect, driverConnection, completeHandshake: () => resolve(driverConnection) };
}

test("connect() rejects with code unavailable after 5 s, and a connection that opens later is closed", async () => {
  vi.useFakeTimers();
  const { factory, driverConnection, completeHandshake } = createFactory();
  const errorPromise = factory.connect("receiving").catch((error) => error);
  await vi.advanceTimersByTimeAsync(5000);
  expect(await errorPromise).toMatchObject({
    code: "unavailable",
    outcomeUnknown: false,
    message: expect.stringContaining("timed out after 5000 ms"),
  });
  completeHandshake();
  await vi.waitFor(() => expect(driverConnection.close).toHaveBeenCalled());
});

test("close() aborts a connection attempt, and a connection that opens later is closed", async () => {
  const { factory, driverConnection, completeHandshake } = createFactory();
  const connectionPromise = factory.connect("receiving");
  factory.close();
  await expect(connectionPromise).rejects.toMatchObject({ code: "stopped", outcomeUnknown: false });
  completeHandshake();
  await vi.waitFor(() => expect(driverConnection.close).toHaveBeenCalled());
});

test("after close(), connect() rejects without attempting to connect", async () => {
  const { factory, connect } = createFactory();
  factory.close();
  await expect(factory.connect("receiving")).rejects.toMatchObject({ code: "stopped" });
  expect(connect).not.toHaveBeenCalled();
});
