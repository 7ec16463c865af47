import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import {
  configurationError,
  Endpoint,
  type EndpointConfiguration,
  type MessageClass,
  Operator,
  silentLogger,
  WaybillError,
} from "waybill";
import { MqTransport, QueueManager } from "waybill/mq";
import { HandledMessageRecorder } from "./handled-message-recorder.ts";
import { VirtualClock } from "./virtual-clock.ts";

export interface TestHarnessOptions {
  /** The initial virtual time. Defaults to the current time. */
  readonly startAt?: Date | number;
  /** The timeout of `idle`, in real time. Defaults to 10 seconds. */
  readonly idleTimeoutMs?: number;
  /** If true, each endpoint uses its configured logger. Defaults to false, which disables logging. */
  readonly logging?: boolean;
}

/**
 * A message moves between an endpoint's components within one event loop iteration, so this many consecutive idle
 * iterations imply that nothing is in flight.
 */
const requiredIdleIterations = 3;

/** Runs complete endpoints on the MQ emulator and a virtual clock, under any test runner. */
export class TestHarness implements AsyncDisposable {
  readonly clock: VirtualClock;
  readonly queueManager: QueueManager;
  readonly #options: TestHarnessOptions;
  readonly #endpoints: Endpoint[] = [];
  readonly #handledMessages = new HandledMessageRecorder();

  constructor(options: TestHarnessOptions = {}) {
    this.#options = options;
    this.clock = new VirtualClock(options.startAt);
    this.queueManager = new QueueManager("TEST", { clock: this.clock });
  }

  /** Starts an endpoint from a copy of `configuration`, with its transport replaced by the emulator. */
  async start(configuration: EndpointConfiguration): Promise<Endpoint> {
    const testConfiguration = configuration
      .clone()
      .useTransport(new MqTransport({ queueManager: this.queueManager }))
      .useClock(this.clock);
    if (!this.#options.logging) testConfiguration.useLogger(silentLogger);
    this.#handledMessages.attach(testConfiguration);
    if (!testConfiguration.settings.provisioning) await provisionQueues(testConfiguration);
    const endpoint = await Endpoint.start(testConfiguration);
    this.#endpoints.push(endpoint);
    return endpoint;
  }

  /**
   * Returns the messages of class `type` whose handlers and outgoing sends succeeded, in order. `endpoint` restricts
   * the result to one endpoint.
   */
  handled<T extends object>(type: MessageClass<T>, endpoint?: string): T[] {
    return [...this.#handledMessages.entries].flatMap((entry) =>
      entry.message instanceof type && (endpoint ?? entry.endpoint) === entry.endpoint ? [entry.message] : [],
    );
  }

  /** Resolves when the endpoints cannot make further progress without advancing the clock. */
  async idle(): Promise<void> {
    const timeoutMs = this.#options.idleTimeoutMs ?? 10_000;
    const deadline = performance.now() + timeoutMs;
    for (
      let idleIterationCount = 0, iterationCount = 0;
      idleIterationCount < requiredIdleIterations;
      iterationCount++
    ) {
      await (iterationCount % 200 === 199 ? sleep(1) : setImmediate());
      const busyEndpoint = this.#endpoints.find((endpoint) => this.#isBusy(endpoint));
      idleIterationCount = busyEndpoint === undefined ? idleIterationCount + 1 : 0;
      if (busyEndpoint === undefined || performance.now() < deadline) continue;
      const { activity, problems } = busyEndpoint.health();
      const state = JSON.stringify({ ...activity, problems: problems.map((problem) => problem.message) });
      throw new WaybillError(
        "timeout",
        `${busyEndpoint.name} is still busy after ${timeoutMs} ms: ${state}. Check for a handler that never completes.`,
      );
    }
  }

  /**
   * Advances the clock by `durationMs`. At each delay, retry or timeout that becomes due, waits until the endpoints are
   * idle.
   */
  async advance(durationMs: number): Promise<void> {
    if (!(durationMs >= 0 && Number.isFinite(durationMs))) {
      throw configurationError(`The durationMs of advance() must be finite and at least 0, but is ${durationMs}.`);
    }
    const targetTime = this.clock.now() + durationMs;
    do await this.idle();
    while (this.clock.step(targetTime));
  }

  /** Crashes and restarts the broker. Resolves when the endpoints have reconnected and are idle. */
  async crash(): Promise<void> {
    await this.queueManager.crash();
    await this.idle();
  }

  /** As `crash`, with a graceful shutdown. */
  async restart(): Promise<void> {
    await this.queueManager.restart();
    await this.idle();
  }

  async stop(): Promise<void> {
    await Promise.all(this.#endpoints.splice(0).map((endpoint) => endpoint.stop({ timeoutMs: 1000 })));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.stop();
  }

  #isBusy(endpoint: Endpoint): boolean {
    const { live, activity, problems } = endpoint.health();
    const isProcessing = activity.running + activity.held > 0;
    return live && (isProcessing || (this.queueManager.running && (activity.sending > 0 || problems.length > 0)));
  }
}

/** Creates the queues that an administrator would create for an endpoint with `disableProvisioning()`. */
async function provisionQueues(configuration: EndpointConfiguration): Promise<void> {
  const operator = await Operator.connect(configuration, { provisioning: true });
  await operator.provision().finally(() => operator.close());
}
