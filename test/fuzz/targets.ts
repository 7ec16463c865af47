import { msmqTarget, rabbitmqTarget } from "./connection-targets.ts";
import type { FuzzTarget } from "./inputs.ts";
import { mqscTarget, selectorTarget } from "./mq-targets.ts";
import { envelopeTarget, packTarget, patternTarget } from "./wire-targets.ts";

export const targets: ReadonlyMap<string, FuzzTarget> = new Map(
  Object.entries({
    mqsc: mqscTarget,
    selector: selectorTarget,
    envelope: envelopeTarget,
    pack: packTarget,
    pattern: patternTarget,
    msmq: msmqTarget,
    rabbitmq: rabbitmqTarget,
  }),
);
