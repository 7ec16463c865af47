import type { Socket } from "node:net";
import rhea, { type Connection, type EventContext, type Message, type Receiver, type Sender } from "rhea";
import { getTokenRights, type Right, requireRight } from "./authorization.ts";
import { Consumer } from "./consumer.ts";
import { DispositionWriter } from "./disposition-writer.ts";
import type { Entity } from "./entity.ts";
import { catchServiceBusError, errors, ServiceBusError } from "./errors.ts";
import { handleManagementRequest, type ManagementResponse } from "./management.ts";
import type { Namespace } from "./namespace.ts";
import { quotas } from "./quotas.ts";
import { parseTransfer } from "./stored-message.ts";

const tokenAddress = "$cbs";
const managementSuffix = /\/\$management$/;

/** The server side of one AMQP connection: its access rights, its links and their incoming messages. */
export class AmqpConnection {
  readonly consumers = new Map<Sender, Consumer>();
  readonly #namespace: Namespace;
  readonly #connection: Connection;
  readonly #dispositionWriter: DispositionWriter;
  #rights: readonly Right[] = [];

  /** `onActivity` is called when a message may have become deliverable. */
  constructor(socket: Socket, namespace: Namespace, onActivity: () => void) {
    this.#namespace = namespace;
    this.#dispositionWriter = new DispositionWriter(namespace.journal);
    const container = rhea.create_container({
      autoaccept: false,
      autosettle: false,
      treat_modified_as_released: false,
    });
    const options = { max_frame_size: 65_536, session_buffer_size: 10_000, port: 0 };
    const connection = container.create_connection(options);
    this.#connection = connection;
    connection.on("receiver_open", ({ receiver }) => this.#onAttach(receiver, receiver.target.address));
    connection.on("sender_open", ({ sender }) => this.#onAttach(sender, sender.source.address));
    connection.on("sender_close", ({ sender }) => this.consumers.delete(sender));
    connection.on("message", (context) => this.#onMessage(context));
    // Without a listener, rhea logs these events to the console or throws.
    for (const event of ["disconnected", "connection_error"]) connection.on(event, () => socket.end());
    connection.on("error", (error) => console.error(error));
    connection.accept(socket);
    socket.on("data", onActivity);
    socket.on("close", () => {
      this.consumers.clear();
      for (const entity of namespace.entities) for (const store of entity.stores) store.releaseLocks(connection);
    });
  }

  /** Detaches the consumers of a deleted entity. */
  detach(entity: Entity): void {
    for (const [link, consumer] of this.consumers) {
      if (consumer.entity === entity) link.close(errors.createNotFoundError(entity.path).amqpError);
    }
  }

  #onAttach(link: Sender | Receiver, address: string): void {
    this.#namespace.operationCounter.record("attach");
    const error = catchServiceBusError(() => this.#authorizeLink(link, address));
    if (error) return void link.close(error.amqpError);
    link.set_source(link.source ?? { address });
    link.set_target(link.target ?? { address });
    const { snd_settle_mode, rcv_settle_mode } = link;
    const { local } = link as unknown as { local: { attach: object } };
    Object.assign(local.attach, { snd_settle_mode, rcv_settle_mode, max_message_size: quotas.messageBytes });
  }

  #authorizeLink(link: Sender | Receiver, address: string): undefined {
    if (address === tokenAddress) return;
    const isManagement = managementSuffix.test(address);
    requireRight(this.#rights, link.is_receiver() && !isManagement ? "Send" : "Listen");
    const source = this.#namespace.resolve(address.replace(managementSuffix, ""));
    const { entity, store } = source;
    if (link.is_receiver() && !isManagement) return;
    if (entity.description.kind === "Topic" || (store === entity.messages && entity.forwardTo !== undefined)) {
      throw errors.createNotAllowedError(`'${address}' is a topic or forwards its messages, so it cannot be read.`);
    }
    if (isManagement) return;
    if (link.snd_settle_mode === 1) throw errors.createNotAllowedError("The emulator supports only peek-lock links.");
    const sender = link as Sender;
    this.consumers.set(sender, new Consumer(sender, source, this.#namespace.operationCounter, this.#dispositionWriter));
  }

  #onMessage({ receiver, delivery, message }: EventContext): void {
    if (!receiver || !delivery || !message) return;
    const { address } = receiver.target;
    if (address === tokenAddress || managementSuffix.test(address)) {
      this.#dispositionWriter.settle(delivery, undefined);
      this.#sendResponse(
        message,
        catchServiceBusError(() => this.#handleRequest(address, message)),
      );
      return;
    }
    const result = catchServiceBusError(() => this.#namespace.send(address, parseTransfer(message, delivery.format)));
    this.#dispositionWriter.settle(delivery, result instanceof ServiceBusError ? result : undefined);
  }

  #handleRequest(address: string, request: Message): ManagementResponse {
    if (address !== tokenAddress) {
      return handleManagementRequest(this.#namespace, address.replace(managementSuffix, ""), request);
    }
    this.#rights = getTokenRights(request.body);
    return { status: 202 };
  }

  #sendResponse({ reply_to, message_id }: Message, response: ManagementResponse | ServiceBusError): void {
    this.#namespace.journal.flush();
    const link = this.#connection.find_sender((sender: Sender) =>
      [sender.name, sender.target?.address].includes(reply_to ?? ""),
    );
    const failure = response instanceof ServiceBusError && {
      statusDescription: response.message,
      errorCondition: response.condition,
    };
    const delivery = link?.send({
      correlation_id: message_id,
      application_properties: { statusCode: response.status, ...failure },
      body: response instanceof ServiceBusError ? undefined : response.body,
    });
    if (delivery) Object.assign(delivery, { settled: true });
  }
}
