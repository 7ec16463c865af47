import type { EndpointConfiguration, Logger } from "waybill";

export interface HandledMessage {
  readonly endpoint: string;
  readonly message: object;
}

/** Records the successful attempts of the endpoints that it is attached to, in order. */
export class HandledMessageRecorder {
  readonly entries: Set<HandledMessage> = new Set();

  /**
   * An attempt can fail after its handlers have returned: in outer middleware, at commit, or when a send is rejected.
   * Middleware cannot observe those failures, so they are detected through the logger: core logs every failed attempt
   * with its error and message id.
   */
  attach(configuration: EndpointConfiguration): void {
    const latestByMessageId = new Map<unknown, HandledMessage>();
    // An attempt that threw one of these errors has no entry, so logging its error must not delete another subscriber's
    // entry.
    const handlerErrors = new Set<unknown>();
    const { logger } = configuration.settings;
    const wrapLogMethod =
      (level: keyof Logger): Logger["info"] =>
      (fields, message) => {
        const entry = latestByMessageId.get(fields.messageId);
        if (entry && "err" in fields && !handlerErrors.has(fields.err)) this.entries.delete(entry);
        logger[level](fields, message);
      };
    configuration.useLogger({
      debug: wrapLogMethod("debug"),
      info: wrapLogMethod("info"),
      warn: wrapLogMethod("warn"),
      error: wrapLogMethod("error"),
    });
    configuration.use({
      incoming: async (message, { endpointName, messageId }, next) => {
        try {
          await next();
        } catch (error) {
          handlerErrors.add(error);
          throw error;
        }
        const entry = { endpoint: endpointName, message };
        latestByMessageId.set(messageId, entry);
        this.entries.add(entry);
      },
    });
  }
}
