import { existsSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { waitUntil } from "#testing";
import { isPortListening, ManagedProcess } from "./child-process.ts";
import { findFreePort } from "./free-ports.ts";

/** Returns a script that spawns a TCP server, which inherits its output pipes, and prints the server's pid. */
function createParentScript(port: number, { detached }: { detached: boolean }): string {
  const serverScript = JSON.stringify(`require("net").createServer().listen(${port}, "127.0.0.1")`);
  const options = JSON.stringify({ detached, stdio: "inherit" });
  return `const { pid } = require("child_process").spawn(process.execPath, ["-e", ${serverScript}], ${options});
    console.log(String(pid));`;
}

test("a child that exits before it is ready is reported with its exit code and output", async () => {
  const child = new ManagedProcess(process.execPath, ["-e", "console.error('no license'); process.exit(3)"]);
  await expect(child.waitUntilReady(/never/)).rejects.toThrow(/exited \(3\)[\s\S]*no license/);
});

test("a command that does not exist is reported with the spawn error", async () => {
  await expect(new ManagedProcess("waybill-no-such-command", []).waitUntilReady(/never/)).rejects.toThrow(/ENOENT/);
});

test("killing a child also kills a descendant that left its process group", async () => {
  const port = await findFreePort();
  const child = await new ManagedProcess(process.execPath, [
    "-e",
    createParentScript(port, { detached: true }),
  ]).waitUntilReady({ port });
  await child.kill();
  await waitUntil("the descendant has exited", async () => !(await isPortListening(port)));
});

test("when a child exits, the other processes of its group are killed", async () => {
  const port = await findFreePort();
  const script = createParentScript(port, { detached: false });
  const child = await new ManagedProcess(process.execPath, ["-e", script]).waitUntilReady({ port });
  process.kill(child.pid as number, "SIGKILL");
  await waitUntil("the descendant has exited", async () => !(await isPortListening(port)));
});

test("a child's exit is reported even if a descendant outside its group keeps the output pipes open", async () => {
  const port = await findFreePort();
  const child = await new ManagedProcess(process.execPath, [
    "-e",
    createParentScript(port, { detached: true }),
  ]).waitUntilReady(/^\d+$/m);
  onTestFinished(() => void process.kill(Number.parseInt(child.output, 10), "SIGKILL"));
  process.kill(child.pid as number, "SIGKILL");
  expect(await child.exited).toBe("SIGKILL");
});

test("when a process is killed, its child is killed and its temporary directory is deleted", async () => {
  const port = await findFreePort();
  const parent = ManagedProcess.spawnTypeScript(new URL("./server-owner.fixture.ts", import.meta.url), [String(port)]);
  const directory = (await parent.waitUntilReady(/directory .*\n/)).output.match(/directory (.*)/)?.[1] as string;
  expect([await isPortListening(port), existsSync(directory)]).toEqual([true, true]);
  process.kill(parent.pid as number, "SIGKILL");
  await waitUntil(
    "the server has exited and the directory is deleted",
    async () => !(await isPortListening(port)) && !existsSync(directory),
  );
});
