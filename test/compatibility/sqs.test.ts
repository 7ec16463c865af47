import { describeCompatibility } from "./describe-compatibility.ts";
import { sqsDriver } from "./drivers/sqs.ts";

await describeCompatibility("sqs", { driver: sqsDriver });
