import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type BrokerProvider, NoBrokerError } from "./broker-provider.ts";
import { loadProvider, startBroker } from "./launcher.ts";

const createMockLauncher = (connectionString: string) => async () => ({ connectionString, stop: async () => {} });

const provider: BrokerProvider = {
  name: "example",
  environmentVariable: "WAYBILL_EXAMPLE",
  requiredInCi: false,
  launchProcess: createMockLauncher("from a process"),
  startContainer: createMockLauncher("from a container"),
  createTransport: () => Promise.reject(new Error("These tests must not create a transport.")),
};

beforeEach(() => void vi.stubEnv("WAYBILL_TEST_BROKERS", undefined));
afterEach(() => void vi.unstubAllEnvs());

test("the launcher prefers the environment variable, then Docker if requested, then a local process", async () => {
  const getConnectionString = async (requireLocalProcess?: boolean) =>
    (await startBroker(provider, { requireLocalProcess })).connectionString;
  expect(await getConnectionString()).toBe("from a process");
  vi.stubEnv("WAYBILL_TEST_BROKERS", "docker");
  expect(await getConnectionString()).toBe("from a container");
  vi.stubEnv("WAYBILL_EXAMPLE", "from the environment");
  expect(await getConnectionString()).toBe("from the environment");
  expect(await getConnectionString(true)).toBe("from a process");
});

test("if no broker is available, the error includes the reason and setup instructions", async () => {
  const rejectLaunch = () => Promise.reject(new NoBrokerError("The broker is not installed."));
  const startPromise = startBroker({ ...provider, launchProcess: rejectLaunch, startContainer: undefined });
  await expect(startPromise).rejects.toThrow(NoBrokerError);
  await expect(startPromise).rejects.toThrow(/The broker is not installed.*set WAYBILL_EXAMPLE.*micromamba/);
});

test("if an installed broker fails to start, the launcher rejects with that error", async () => {
  const failure = new Error("The broker crashed.");
  await expect(startBroker({ ...provider, launchProcess: () => Promise.reject(failure) })).rejects.toBe(failure);
});

test.each(["rabbit", "main", "launcher", "../vitest.config"])(
  "loadProvider rejects the invalid broker name %s",
  async (name) => {
    await expect(loadProvider(name)).rejects.toThrow(/Use one of rabbitmq, postgres/);
  },
);
