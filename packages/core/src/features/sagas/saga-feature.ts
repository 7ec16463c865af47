import { configurationError } from "../../common/errors.ts";
import { quoteString } from "../../common/text.ts";
import { validateMethods } from "../../common/validation.ts";
import type { HandlerContext } from "../../pipeline/handler.ts";
import {
  createRegistration,
  type HandlerRegistration,
  parseSubscribeOptions,
} from "../../pipeline/handler-registration.ts";
import type { ProcessingExtensions } from "../../processing/extensions.ts";
import { AttemptContext } from "../../processing/handler-context.ts";
import type { Feature, FeatureContext } from "../feature.ts";
import type { Saga } from "./saga.ts";
import { SagaUnitOfWork } from "./saga-unit-of-work.ts";

export interface SagaEndpointSettings {
  readonly name: string;
  readonly outbox: object | undefined;
}

/** Implements `config.saga`. Sagas participate in the transaction that the endpoint's unit of work opens. */
export class SagaFeature implements Feature {
  readonly #settings: SagaEndpointSettings;

  constructor(settings: SagaEndpointSettings) {
    this.#settings = settings;
  }

  validate(): void {
    const { name, outbox } = this.#settings;
    if (outbox !== undefined) return;
    throw configurationError(`${name} has sagas, but no store for their state. Call useOutbox with a store.`);
  }

  start(context: FeatureContext): ProcessingExtensions {
    return {
      createParticipant: (transaction, envelope, { handlers }) =>
        new SagaUnitOfWork(transaction, envelope, handlers.length, context),
    };
  }
}

/** Converts a saga's steps to ordinary handlers, so that routing, middleware and retries need no special case. */
export function createSagaRegistrations<State>(
  saga: Saga<State>,
  existingSagaNames: readonly string[],
): HandlerRegistration[] {
  validateMethods(saga, ["startedBy"], "saga()", "a new Saga(name, initialState)");
  const { definition } = saga;
  const sagaName = quoteString(definition.name);
  if (existingSagaNames.includes(definition.name)) {
    throw configurationError(`Two sagas are named ${sagaName}, and would share their state. Rename one of them.`);
  }
  if (!definition.steps.some((step) => step.kind === "keyed" && step.canStart)) {
    throw configurationError(`No message starts the saga ${sagaName}. Call startedBy before config.saga.`);
  }
  return definition.steps.map((step) =>
    step.kind === "timeout"
      ? createRegistration(step.type, (message, context) =>
          getUnitOfWork(context).runTimeoutStep({ definition, step, message, context }),
        )
      : createRegistration(
          step.type,
          (message, context) => getUnitOfWork(context).runKeyedStep({ definition, step, message, context }),
          step.subscribe === false ? undefined : parseSubscribeOptions({ topic: step.topic }, true),
        ),
  );
}

/** Always defined, because `SagaFeature.validate` requires an outbox. */
function getUnitOfWork(context: HandlerContext): SagaUnitOfWork {
  return AttemptContext.getTransactionScope(context)?.participant as SagaUnitOfWork;
}
