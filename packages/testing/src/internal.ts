export * from "./conformance/link-helpers.ts";
export * from "./fixture/message-recorder.ts";
export * from "./fixture/recording-logger.ts";
export * from "./fixture/test-message.ts";
export * from "./fixture/transport-fixture.ts";
export * from "./fixture/wait-until.ts";
export * from "./store-conformance/store-fixture.ts";
