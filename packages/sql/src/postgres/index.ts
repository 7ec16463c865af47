export type { PostgresConnectionOptions, PostgresPool, PostgresTransportOptions } from "./options.ts";
export { type PostgresClient, PostgresStore, type PostgresStoreOptions } from "./store/store.ts";
export { PostgresTransport } from "./transport/transport.ts";
