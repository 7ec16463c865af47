import { createOrderFactory, Order, sendRange } from "../../harness/index.ts";
import { measurementDurationMs, type Scenario } from "./benchmark-fixture.ts";
import { startChildProcess } from "./child-process.ts";

const programUrl = new URL("receiver-process.ts", import.meta.url);

/** The handler runs in a child process, so the CPU time is only the sender's. */
export const measureSeparateProcesses: Scenario = async (fixture) => {
  const { run, transportName } = fixture;
  // Registers the receiver's queues with the fixture, which deletes them after the run.
  await (await fixture.startEndpoint(() => {})).stop();
  const receiver = await startChildProcess(programUrl, [transportName, run.connectionString, run.name]);
  const endpoint = await fixture.startEndpoint((config) => config.sendOnly().route(Order, run.name), "sender");
  const createFields = createOrderFactory();
  const sender = { send: (sequence: number) => endpoint.send(new Order(createFields(sequence))) };
  const sendAndAwaitReceipt = async (startSequence: number, durationMs: number): Promise<number> =>
    receiver.request(await sendRange(sender, {}, startSequence, 10_000_000, run.scale(durationMs)));

  const warmUpCount = await sendAndAwaitReceipt(0, measurementDurationMs / 2);
  const cpuUsageBefore = process.cpuUsage();
  const startedAt = performance.now();
  const measuredCount = (await sendAndAwaitReceipt(warmUpCount, measurementDurationMs)) - warmUpCount;
  const cpuUsage = process.cpuUsage(cpuUsageBefore);
  const elapsedMs = performance.now() - startedAt;
  await receiver.close();
  return { rate: (measuredCount * 1000) / elapsedMs, cpuUs: (cpuUsage.user + cpuUsage.system) / measuredCount };
};
