import assert from "node:assert/strict";
import { type BenchmarkSubject, ReceivedCounter, sendRange, startHeapSampler } from "../../harness/index.ts";
import { withDatabase } from "./order-service.ts";

class Step {
  readonly n: number;
  readonly key: number;

  constructor(sequence: number, key: number) {
    this.n = sequence;
    this.key = key;
  }
}

const warmUpIterationCount = 2;
const measuredIterationCount = 6;

/** The subject inserts `sagaCount` sagas with SQL, in the documented row format, and spreads steps across their keys. */
export function createSagaSubject(sagaCount: number): BenchmarkSubject {
  return (run) =>
    withDatabase(run, async (pool) => {
      const { Endpoint, EndpointConfiguration, Saga } = await import("waybill");
      const { MqTransport, QueueManager } = await import("waybill/mq");
      const { PostgresStore } = await import("waybill/postgres");
      const stepsPerIteration = run.scale(2500);
      const totalStepCount = (warmUpIterationCount + measuredIterationCount) * stepsPerIteration;
      const counter = new ReceivedCounter(totalStepCount);
      const counterSaga = new Saga("counter", () => ({ steps: 0 })).startedBy(
        Step,
        (step) => step.key,
        (step, saga) => {
          assert.equal(saga.isNew, false);
          saga.state.steps++;
          counter.onReceived(step.n);
        },
      );
      const endpoint = await Endpoint.start(
        new EndpointConfiguration(run.name)
          .useTransport(new MqTransport({ queueManager: new QueueManager("QM1") }))
          .useOutbox(new PostgresStore({ pool, schema: run.name }))
          .route(Step, run.name)
          .saga(counterSaga),
      );
      const table = `${run.name}.waybill_sagas`;
      const origin = '{"messageId":"%2$s","replyTo":"shop","correlationId":"%2$s","conversationId":"%2$s"}';
      await pool.query(`INSERT INTO ${table}
        SELECT id, 0, 'counter', format('{"key":"%1$s","instance":"%2$s","origin":${origin},"state":{"steps":0}}', key, id)
        FROM (
          SELECT key, left(encode(sha256(('["${run.name}","counter","' || key || '"]')::bytea), 'hex'), 32)::uuid AS id
          FROM generate_series(0, ${sagaCount - 1}) key ORDER BY id
        ) keys`);
      await pool.query(`VACUUM (FREEZE, ANALYZE) ${table}`);
      await pool.query("CHECKPOINT");

      // The prime multiplier maps consecutive steps to distant keys.
      const sender = { send: (sequence: number) => endpoint.send(new Step(sequence, (sequence * 7919) % sagaCount)) };
      const measureIterationMs = async (iteration: number): Promise<number> => {
        const startSequence = iteration * stepsPerIteration;
        const startedAt = performance.now();
        await counter.waitForCount(await sendRange(sender, {}, startSequence, startSequence + stepsPerIteration));
        return performance.now() - startedAt;
      };
      for (let iteration = 0; iteration < warmUpIterationCount; iteration++) await measureIterationMs(iteration);
      const heapSampler = startHeapSampler();
      let totalMs = 0;
      for (let iteration = 0; iteration < measuredIterationCount; iteration++) {
        totalMs += await measureIterationMs(warmUpIterationCount + iteration);
        heapSampler.sample();
      }
      const heapMetrics = heapSampler.stop();
      await endpoint.stop();
      const sumQuery = `SELECT sum((data::json #>> '{state,steps}')::int)::int AS steps FROM ${table} WHERE updated_ms > 0`;
      assert.equal((await pool.query(sumQuery)).rows[0].steps, totalStepCount);
      return { us: (1000 * totalMs) / (measuredIterationCount * stepsPerIteration), ...heapMetrics };
    });
}
