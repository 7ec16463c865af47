import { describeCompatibility } from "./describe-compatibility.ts";
import { largeHeaders, serviceBusDriver } from "./drivers/azure-service-bus.ts";
import { createExpectedMessage } from "./expected-messages.ts";

await describeCompatibility("azure-service-bus", {
  driver: serviceBusDriver,
  additionalMessages: [createExpectedMessage("large-headers", { headers: largeHeaders })],
});
