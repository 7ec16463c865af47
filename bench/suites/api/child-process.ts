import { fork } from "node:child_process";

/** A forked program that responds to each IPC message with one message, and exits when it is disconnected. */
export interface BenchmarkChildProcess {
  /** Resolves with the response. Rejects if the process exits first. */
  request(value: number): Promise<number>;
  close(): Promise<void>;
}

/** Resolves when the program sends its first IPC message, which signals readiness. */
export async function startChildProcess(programUrl: URL, args: readonly string[]): Promise<BenchmarkChildProcess> {
  const child = fork(programUrl, args);
  const exitPromise = new Promise<number | null>((resolve) => child.once("exit", resolve));
  const receiveMessage = <Message>(): Promise<Message> =>
    Promise.race([
      new Promise<Message>((resolve) => child.once("message", (message) => resolve(message as Message))),
      exitPromise.then((exitCode) =>
        Promise.reject(new Error(`${programUrl.pathname} exited with code ${exitCode} before it responded.`)),
      ),
    ]);
  await receiveMessage();
  return {
    request(value) {
      child.send(value);
      return receiveMessage();
    },
    async close() {
      child.disconnect();
      await exitPromise;
    },
  };
}
