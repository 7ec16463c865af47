import { WaybillError } from "../common/errors.ts";
import { closeTimeoutMs, withTimeout } from "../common/timeout.ts";
import { validateOptionNames, validateTimeout } from "../common/validation.ts";
import type { EndpointState } from "../monitoring/health.ts";
import type { ResultExecutor } from "../recoverability/result-executor.ts";
import { type ConnectionComponents, createStoppedError } from "./create-components.ts";
import type { EndpointDefinition } from "./endpoint-definition.ts";
import type { ReceiveComponent } from "./receive-component.ts";

export interface StopOptions {
  /** The time allowed for running handlers and pending sends. Defaults to `timeouts({ stopMs })`, which is 30 s. */
  readonly timeoutMs?: number;
}

export interface LifecycleDependencies extends Pick<EndpointDefinition, "features" | "requests" | "outbox"> {
  readonly components: ConnectionComponents;
  readonly receiveComponent: ReceiveComponent;
  readonly resultExecutor: ResultExecutor;
}

/** The state of an endpoint, and its shutdown sequence. */
export class EndpointLifecycle {
  readonly #dependencies: LifecycleDependencies;
  readonly #afterStopCallbacks: (() => void)[] = [];
  #state: EndpointState = "running";
  #shutdown: Promise<void> | undefined;
  #abortDrain: ((reason: Error) => void) | undefined;

  constructor(dependencies: LifecycleDependencies) {
    this.#dependencies = dependencies;
  }

  get state(): EndpointState {
    return this.#state;
  }

  async stop(options: StopOptions): Promise<void> {
    const timeoutMs = this.#getValidatedTimeoutMs(options);
    this.#shutdown ??= this.#shutDown();
    using _timer = setTimeout(() => {
      const problem = `Handlers or sends were still in progress after ${timeoutMs} ms.`;
      this.#abortDrain?.(new WaybillError("timeout", `${problem} Increase timeoutMs to let them finish.`));
    }, timeoutMs);
    await this.#shutdown;
  }

  async stopOnSignal(options: StopOptions): Promise<void> {
    this.#getValidatedTimeoutMs(options);
    if (this.#state === "stopped") return this.stop({});
    return new Promise((resolve, reject) => {
      const removeListeners = (): void => void process.off("SIGTERM", onSignal).off("SIGINT", onSignal);
      const onSignal = (): void => {
        removeListeners();
        this.stop(options).catch(reject);
      };
      process.on("SIGTERM", onSignal).on("SIGINT", onSignal);
      this.#afterStopCallbacks.push(removeListeners, resolve);
    });
  }

  #getValidatedTimeoutMs(options: StopOptions): number {
    const { stopMs } = this.#dependencies.components.settings.timeouts;
    validateOptionNames("stop()", options, ["timeoutMs"]);
    return validateTimeout(options.timeoutMs ?? stopMs, "The option timeoutMs", 0);
  }

  async #shutDown(): Promise<void> {
    const { components, receiveComponent, resultExecutor, features, requests, outbox } = this.#dependencies;
    const reason = createStoppedError(components.endpointName);
    this.#state = "stopping";
    components.markStopping();
    const drainPromise = this.#drain(reason);
    await new Promise((resolve, reject) => {
      this.#abortDrain = reject;
      drainPromise.then(resolve, reject);
    }).catch((error) => components.logger.warn({ err: error }, "The endpoint is stopping with unfinished work"));
    this.#state = "stopped";
    await requests.drain(reason);
    // With disableTransactions(), a message cannot be released. Allow time to move it to the error queue.
    if (resultExecutor.abortAcknowledged(reason)) {
      await withTimeout(drainPromise, closeTimeoutMs, "Moving aborted messages to the error queue").catch(() => {});
    }
    components.dispatcher.close();
    const otherFeatures = features.filter((feature) => feature !== outbox);
    await Promise.all([receiveComponent.stop(reason), ...otherFeatures.map((feature) => feature.stop?.(reason))]);
    // The outbox stops last, because the aborted handlers roll back through its store.
    await outbox?.stop();
    await components.close();
    for (const callback of this.#afterStopCallbacks) callback();
  }

  /** Each step can create work for the steps after it. */
  async #drain(reason: Error): Promise<void> {
    const { components, receiveComponent, features, requests, outbox } = this.#dependencies;
    const otherFeatures = features.filter((feature) => feature !== requests && feature !== outbox);
    await Promise.all([receiveComponent.drain(), ...otherFeatures.map((feature) => feature.drain?.(reason))]);
    // After the handlers, because a handler may be waiting for a reply.
    await requests.drain(reason);
    await outbox?.drain();
    await components.sendPipeline.pendingSends.waitUntilIdle();
    await components.dispatcher.pendingSends.waitUntilIdle();
  }
}
