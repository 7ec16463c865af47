import { parseArgs } from "node:util";
import { startEmulator } from "./server.ts";

const { values } = parseArgs({ options: { port: { type: "string", default: "0" }, journal: { type: "string" } } });
const emulator = await startEmulator({ port: Number(values.port), journalFile: values.journal });
process.once("SIGTERM", () => emulator.close().then(() => process.exit(0)));
console.log(`Serving ${emulator.getConnectionString()}`);
