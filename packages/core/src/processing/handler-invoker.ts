import type { Logger } from "../common/logger.ts";
import { adoptThenable, continueWith, type MaybePromise } from "../common/maybe-promise.ts";
import type { HandlerClass, HandlerContext, HandlerObject } from "../pipeline/handler.ts";
import type { ResolverScope } from "../pipeline/handler-resolver.ts";
import { type IncomingStep, type Middleware, runMiddleware } from "../pipeline/middleware.ts";
import { noOperations, type TransportOperation } from "../transport/transport-operation.ts";
import { AttemptContext } from "./handler-context.ts";
import type { HandlerSet } from "./handler-registry.ts";

export interface HandlerInvokerDependencies {
  readonly middleware: readonly Middleware[];
  readonly logger: Logger;
  /** Instantiates handler classes. Returns `undefined` only if no container is configured. */
  createScope(classes: readonly HandlerClass[], context: HandlerContext): MaybePromise<ResolverScope> | undefined;
}

/** Receives the outcome of one attempt. Callbacks are used because a promise costs about 10% of the throughput. */
export interface AttemptCallbacks {
  onSuccess(operations: readonly TransportOperation[]): void;
  onError(error: unknown): void;
}

/** Runs the incoming pipeline of one attempt: middleware, the container's scope, and each handler sequentially. */
export class HandlerInvoker {
  readonly #dependencies: HandlerInvokerDependencies;
  readonly #steps: readonly IncomingStep[];

  constructor(dependencies: HandlerInvokerDependencies) {
    this.#dependencies = dependencies;
    this.#steps = dependencies.middleware.flatMap((middleware) => middleware.incoming?.bind(middleware) ?? []);
  }

  /** Calls exactly one of the callbacks. Calls `onSuccess` synchronously if no step returned a promise. */
  invoke(handlerSet: HandlerSet, payload: object, context: AttemptContext, callbacks: AttemptCallbacks): void {
    let result: unknown;
    try {
      result =
        this.#steps.length === 0
          ? this.#runInScope(handlerSet, payload, context)
          : this.#runWithMiddleware(handlerSet, payload, context);
    } catch (error) {
      result = Promise.reject(error);
    }
    void continueWith(
      adoptThenable(result),
      () => {
        AttemptContext.close(context);
        const operations = AttemptContext.getPendingOperations(context)?.collect() ?? noOperations;
        void continueWith(operations, callbacks.onSuccess, callbacks.onError);
      },
      (error) => {
        AttemptContext.close(context);
        callbacks.onError(error);
      },
    );
  }

  #runWithMiddleware(handlerSet: HandlerSet, payload: object, context: AttemptContext): Promise<void> {
    const finalStep = async (): Promise<void> => {
      const middlewareOperationCount = AttemptContext.getPendingOperations(context)?.operations.length ?? 0;
      try {
        await this.#runInScope(handlerSet, payload, context);
      } catch (error) {
        // Middleware may suppress this error. The failed handlers' messages and writes must still be discarded.
        await AttemptContext.getPendingOperations(context)?.truncate(middlewareOperationCount);
        AttemptContext.getTransactionScope(context)?.onHandlerError(error);
        throw error;
      }
    };
    return runMiddleware(this.#steps, (step, next) => step(payload, context, next), finalStep);
  }

  #runInScope(handlerSet: HandlerSet, payload: object, context: HandlerContext): unknown {
    const { singleFunction, classes } = handlerSet;
    if (singleFunction !== undefined) return singleFunction(payload, context);
    const pendingScope = classes.length === 0 ? undefined : this.#dependencies.createScope(classes, context);
    return continueWith(pendingScope, (scope) => {
      let result: unknown;
      try {
        result = runHandlers(handlerSet, scope, payload, context, 0);
      } catch (error) {
        return this.#disposeAndThrow(scope, error);
      }
      if (scope?.dispose === undefined) return result;
      return continueWith(
        adoptThenable(result),
        () => scope.dispose?.(),
        (error) => this.#disposeAndThrow(scope, error),
      );
    });
  }

  /** An error from `dispose` is only logged, so that the handler's error determines the retry and is recorded. */
  async #disposeAndThrow(scope: ResolverScope | undefined, handlerError: unknown): Promise<never> {
    try {
      await scope?.dispose?.();
    } catch (error) {
      this.#dependencies.logger.warn({ err: error }, "Failed to dispose the scope of a failed attempt");
    }
    throw handlerError;
  }
}

/** Runs the handlers from `index` sequentially. Returns a promise only if one of them does. */
function runHandlers(
  handlerSet: HandlerSet,
  scope: ResolverScope | undefined,
  payload: object,
  context: HandlerContext,
  index: number,
): unknown {
  const handler = handlerSet.handlers[index] as HandlerSet["handlers"][number];
  const result =
    typeof handler === "function"
      ? handler(payload, context)
      : ((scope as ResolverScope).handlers[handler] as HandlerObject<object>).handle(payload, context);
  if (index + 1 === handlerSet.handlers.length) return result;
  return continueWith(adoptThenable(result), () => runHandlers(handlerSet, scope, payload, context, index + 1));
}
