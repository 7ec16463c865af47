import type { Endpoint, EndpointConfiguration, Transport } from "waybill";
import {
  type BenchmarkRun,
  type BenchmarkSubject,
  type LoadOptions,
  type Metrics,
  measureThroughput,
  type OnReceived,
  type OpenSession,
  type Session,
} from "../../harness/index.ts";
import { type TransportName, transportFactories } from "./transport-factories.ts";

/** The sending time of a throughput measurement, excluding the warm-up. */
export const measurementDurationMs = 600;

export type Scenario = (fixture: BenchmarkFixture) => Promise<Metrics>;

export type ConfigureEndpoint = (config: EndpointConfiguration) => unknown;

/** Starts the endpoints of one run. After the run, stops them and deletes their queues. */
export class BenchmarkFixture {
  readonly run: BenchmarkRun;
  readonly transportName: TransportName;
  readonly waybill: typeof import("waybill");
  readonly transport: Transport;
  readonly #configurations = new Map<string, EndpointConfiguration>();
  readonly #endpoints: Endpoint[] = [];

  private constructor(
    run: BenchmarkRun,
    transportName: TransportName,
    waybill: BenchmarkFixture["waybill"],
    transport: Transport,
  ) {
    this.run = run;
    this.transportName = transportName;
    this.waybill = waybill;
    this.transport = transport;
  }

  static createSubjects(
    transportName: TransportName,
    scenarios: Readonly<Record<string, Scenario>>,
  ): Record<string, BenchmarkSubject> {
    const createSubject = (runScenario: Scenario) => async (run: BenchmarkRun) => {
      const waybill = await import("waybill");
      const fixture = new BenchmarkFixture(run, transportName, waybill, await transportFactories[transportName](run));
      return runScenario(fixture).finally(() => fixture.#tearDown());
    };
    return Object.fromEntries(Object.entries(scenarios).map(([name, scenario]) => [name, createSubject(scenario)]));
  }

  /** The endpoint is named `<run.name>` or `<run.name>-<nameSuffix>`. It has default settings and does not log. */
  async startEndpoint(configure: ConfigureEndpoint, nameSuffix?: string): Promise<Endpoint> {
    const { Endpoint, EndpointConfiguration, silentLogger } = this.waybill;
    const name = nameSuffix === undefined ? this.run.name : `${this.run.name}-${nameSuffix}`;
    const config = new EndpointConfiguration(name).useTransport(this.transport).useLogger(silentLogger);
    configure(config);
    this.#configurations.set(name, config);
    const endpoint = await Endpoint.start(config);
    this.#endpoints.push(endpoint);
    return endpoint;
  }

  /** Measures the throughput of the send function that `setUp` returns. */
  measureThroughput(
    load: Partial<LoadOptions>,
    setUp: (onReceived: OnReceived) => Promise<Session["send"]>,
  ): Promise<Metrics> {
    const openSession: OpenSession = async (onReceived) => ({ send: await setUp(onReceived), async close() {} });
    return measureThroughput(this.run, { maxCount: 500_000, durationMs: measurementDurationMs, ...load }, openSession);
  }

  async #tearDown(): Promise<void> {
    await Promise.all(this.#endpoints.map((endpoint) => endpoint.stop()));
    for (const config of this.#configurations.values()) {
      if (config.settings.sendOnly) continue;
      const operator = await this.waybill.Operator.connect(config);
      await operator.removeQueues().finally(() => operator.close());
    }
  }
}
