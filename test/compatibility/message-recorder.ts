import type { HandlerContext } from "waybill";
import { waitUntil } from "#testing";
import { type HandledMessage, toHandledMessage } from "./expected-messages.ts";

export class MessageRecorder {
  readonly messages: HandledMessage[] = [];

  readonly handler = (message: object, context: HandlerContext) => {
    this.messages.push(toHandledMessage(message, context));
  };

  get messageIds() {
    return this.messages.map(({ messageId }) => messageId);
  }

  waitForMessage(id: string) {
    return waitUntil(`message ${id} is handled`, () => this.messages.find(({ messageId }) => messageId === id));
  }
}
