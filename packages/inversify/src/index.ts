export { handlerContextId } from "./container-state.ts";
export { inversifyResolver } from "./resolver.ts";
