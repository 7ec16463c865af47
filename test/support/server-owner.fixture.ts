// Creates a server process and a temporary directory, so that a test can kill their owner.
import { ManagedProcess } from "./child-process.ts";
import { createTempDirectory } from "./temp-directory.ts";

const port = Number(process.argv[2]);
const directory = await createTempDirectory("fixture");
await new ManagedProcess(process.execPath, [
  "-e",
  `require("net").createServer().listen(${port}, "127.0.0.1")`,
]).waitUntilReady({ port });
console.log(`directory ${directory.path}`);
