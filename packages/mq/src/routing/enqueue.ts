import { MqError } from "../errors/mq-error.ts";
import { formatLabel } from "../objects/definition.ts";
import type { StoredMessage } from "../queues/message.ts";
import type { UnitOfWork } from "../queues/unit-of-work.ts";
import type { QueueRoute, Route } from "./route.ts";

export function assertPutEnabled({ inhibitedBy }: Route): void {
  if (!inhibitedBy) return;
  const problem = `${formatLabel(inhibitedBy.definition)} on ${inhibitedBy.queueManager} has PUT(DISABLED).`;
  throw new MqError("MQRC_PUT_INHIBITED", `${problem} Alter it to PUT(ENABLED).`);
}

/** Puts `message` on the route's queue, in `unitOfWork` or else immediately. If it throws, nothing was enqueued. */
export function enqueueMessage(route: QueueRoute, message: StoredMessage, unitOfWork?: UnitOfWork): void {
  assertPutEnabled(route);
  const { target, transmission } = route;
  const routedMessage = transmission === message.transmission ? message : { ...message, transmission };
  if (unitOfWork) {
    unitOfWork.addPut(target, routedMessage);
  } else {
    target.reservePut(routedMessage);
    target.commitPut(routedMessage);
  }
}
