import { setTimeout as sleep } from "node:timers/promises";
import type { Durability, Endpoint } from "waybill";
import { Ledger } from "waybill/testing";
import { getEndpointQueue } from "#internal";
import type { TestMessage, TestMessageClass, TransportFixture } from "#testing";

export type Phase = "warm-up" | "baseline" | "fault injection" | "recovery";

/** One type of traffic in one phase of the run. */
export interface MessageStream {
  readonly phase: Phase;
  readonly name: string;
  readonly ledger: Ledger;
  /** Whether a lost message fails the test. */
  readonly isGuaranteed: boolean;
}

const sendLoopCount = 64;
/** Maximum unhandled messages per guaranteed stream. Sending pauses above this limit, so the rate is end to end. */
const maxOutstandingCount = 500;

/** Sends commands, and events in all four combinations of message and subscription durability, to two replicas. */
export class LoadGenerator {
  readonly streams: MessageStream[] = [];
  readonly #fixture: TransportFixture;
  readonly #commandClass: TestMessageClass;
  readonly #eventClasses: (readonly [Durability, TestMessageClass])[];
  readonly #ledgers = new Map<string, Ledger>();

  constructor(fixture: TransportFixture) {
    this.#fixture = fixture;
    this.#commandClass = fixture.createMessageClass("Order");
    const durabilities: Durability[] = fixture.unsupportedFeatures.express ? ["durable"] : ["durable", "express"];
    this.#eventClasses = durabilities.map((durability) => [
      durability,
      fixture.createMessageClass(`${durability}Event`),
    ]);
  }

  /** Only one replica may have the non-durable subscriptions, so that each event is expected exactly once. */
  startReplica({ hasNonDurableSubscriptions = false } = {}): Promise<Endpoint> {
    return this.#fixture.startEndpoint("receiver", (config) => {
      config.recoverability({ immediate: 1, delayMs: 200 });
      config.handle(this.#commandClass, (order, context) => {
        if (Number(order.label) % 500 === 7 && context.attempt < 3) throw new Error("Simulated handler failure.");
        this.#recordHandled("commands", order);
      });
      for (const [durability, EventClass] of this.#eventClasses) {
        for (const durable of hasNonDurableSubscriptions ? [true, false] : [true]) {
          const streamName = getEventStreamName(durability, durable);
          config.subscribe(EventClass, (event) => this.#recordHandled(streamName, event), { durable, topic: "soak/+" });
        }
      }
    });
  }

  /** Sends until `signal` aborts, and returns the streams of `phase`. */
  async run(sender: Endpoint, phase: Phase, signal: AbortSignal): Promise<MessageStream[]> {
    const to = this.#fixture.getEndpointName("receiver");
    const isFaultFree = phase !== "fault injection";
    const isExpressIgnored = this.#fixture.transport.storage("express", getEndpointQueue(to, "input")).ignored;
    const commandLedger = this.addStream(phase, "commands", true);
    const events = this.#eventClasses.map(([durability, EventClass]) => {
      const isStoredDurably = durability === "durable" || isExpressIgnored;
      return {
        durability,
        EventClass,
        durableLedger: this.addStream(phase, getEventStreamName(durability, true), isFaultFree || isStoredDurably),
        nonDurableLedger: this.addStream(phase, getEventStreamName(durability, false), isFaultFree),
      };
    });
    const streams = this.streams.filter((stream) => stream.phase === phase);
    const guaranteedStreams = streams.filter((stream) => stream.isGuaranteed);

    const sendToAllStreams = (): Promise<unknown>[] => [
      commandLedger.send((sequence) =>
        sender.send(new this.#commandClass(`${sequence}`, phase), {
          to,
          delayMs: sequence % 500 === 3 ? 300 : undefined,
        }),
      ),
      ...events.flatMap(({ durability, EventClass, durableLedger, nonDurableLedger }) => {
        let publishPromise = Promise.resolve();
        const publishEvent = (sequence: number) => {
          const options = { durability, topic: `soak/${sequence % 8}` };
          publishPromise = sender.publish(new EventClass(`${sequence}`, phase), options);
          return publishPromise;
        };
        return [durableLedger.send(publishEvent), nonDurableLedger.send(() => publishPromise)];
      }),
    ];
    const runSendLoop = async () => {
      while (!signal.aborted) {
        if (guaranteedStreams.some(({ ledger }) => ledger.outstanding > maxOutstandingCount)) await sleep(5);
        else if ((await Promise.all(sendToAllStreams())).includes(false)) await sleep(50);
      }
    };
    await Promise.all(Array.from({ length: sendLoopCount }, runSendLoop));
    return streams;
  }

  addStream(phase: Phase, name: string, isGuaranteed: boolean): Ledger {
    const ledger = new Ledger();
    this.streams.push({ phase, name, ledger, isGuaranteed });
    this.#ledgers.set(`${phase}/${name}`, ledger);
    return ledger;
  }

  #recordHandled(streamName: string, { label, payload: phase }: TestMessage): void {
    this.#ledgers.get(`${phase}/${streamName}`)?.handled(Number(label));
  }
}

function getEventStreamName(durability: Durability, isDurableSubscription: boolean): string {
  return `${durability} event, ${isDurableSubscription ? "durable" : "non-durable"} subscription`;
}
