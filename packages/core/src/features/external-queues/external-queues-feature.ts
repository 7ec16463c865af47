import { randomUUID } from "node:crypto";
import { configurationError, getErrorMessage, WaybillError } from "../../common/errors.ts";
import { quoteString } from "../../common/text.ts";
import type { Queue } from "../../envelope/address.ts";
import { bodyToBuffer, type Envelope, type NativeProperties, withDetails } from "../../envelope/envelope.ts";
import type { ExternalAdapter, ProcessingExtensions } from "../../processing/extensions.ts";
import type { Feature, FeatureContext } from "../feature.ts";

/** Converts another system's message to an instance of a handled class. An error moves it to the error queue. */
export type ExternalMessageDecoder = (body: Uint8Array, properties: NativeProperties) => object;

export interface ExternalQueuesSettings {
  readonly name: string;
  readonly sendOnly: boolean;
  readonly externals: ReadonlyMap<string, ExternalMessageDecoder>;
}

type DecoderDependencies = Pick<FeatureContext, "serializer" | "typeRegistry" | "claimCheck" | "clock">;

/** Implements `readExternal`. Active without any external queue too, because a replayed message may come from one. */
export class ExternalQueuesFeature implements Feature {
  readonly #settings: ExternalQueuesSettings;

  constructor(settings: ExternalQueuesSettings) {
    this.#settings = settings;
  }

  validate(): void {
    const { name, sendOnly, externals } = this.#settings;
    if (!sendOnly || externals.size === 0) return;
    throw configurationError(`${name} is sendOnly(), so it cannot receive. Remove sendOnly() or readExternal().`);
  }

  start(context: FeatureContext): ProcessingExtensions {
    return { externalAdapter: new DecodingAdapter(this.#settings.externals, context) };
  }
}

/** Retains the original bytes in the envelope, and decodes them again for each delivery. */
class DecodingAdapter implements ExternalAdapter {
  readonly queues: readonly Queue[];
  readonly #decoders: ReadonlyMap<string, ExternalMessageDecoder>;
  readonly #dependencies: DecoderDependencies;

  constructor(decoders: ReadonlyMap<string, ExternalMessageDecoder>, dependencies: DecoderDependencies) {
    this.queues = Array.from(decoders.keys(), (name) => ({ name, role: "external" }));
    this.#decoders = decoders;
    this.#dependencies = dependencies;
  }

  wrap(rawEnvelope: Envelope, queue: Queue, properties: NativeProperties): Envelope {
    const { serializer, clock } = this.#dependencies;
    const envelope = { ...rawEnvelope, id: rawEnvelope.id || randomUUID(), sentAt: clock.now() };
    try {
      const external = { queue: queue.name, properties: serializer.write(properties, "properties") };
      return withDetails(envelope, { external });
    } catch (error) {
      return withDetails(envelope, { defect: getErrorMessage(error) });
    }
  }

  async decode(envelope: Envelope): ReturnType<ExternalAdapter["decode"]> {
    const { serializer, typeRegistry, claimCheck } = this.#dependencies;
    const { queue = "", properties = "{}" } = envelope.details?.external ?? {};
    try {
      const decodeMessage = this.#decoders.get(queue);
      if (decodeMessage === undefined) throw new Error("this endpoint does not call readExternal for that queue");
      const bytes = bodyToBuffer(await claimCheck.loadBody(envelope));
      const message = await decodeMessage(bytes, serializer.read(properties) as NativeProperties);
      const { name: type, ancestors } = typeRegistry.getByInstance(message);
      return { envelope: withDetails({ ...envelope, type }, { ancestors }), body: serializer.write(message, type) };
    } catch (cause) {
      const problem = `Failed to decode a message from ${quoteString(queue)}: ${getErrorMessage(cause)}`;
      throw new WaybillError("unreadable-message", problem, { cause });
    }
  }
}
