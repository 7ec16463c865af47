export type { SqlServerConnectionOptions, SqlServerPool, SqlServerTransportOptions } from "./options.ts";
export {
  type SqlServerRequest,
  SqlServerStore,
  type SqlServerStoreOptions,
  type SqlServerTransaction,
} from "./store/store.ts";
export { SqlServerTransport } from "./transport/transport.ts";
