import { describeCompatibility } from "./describe-compatibility.ts";
import { storageQueuesDriver } from "./drivers/azure-storage-queues.ts";

await describeCompatibility("azure-storage-queues", { driver: storageQueuesDriver });
