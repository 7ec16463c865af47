import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";

export interface ServerError {
  readonly number: number;
  readonly message: string;
  readonly severity?: number;
}

/**
 * String rows, followed by any errors. After `"no response"` the server still acknowledges a cancellation. After
 * `"unresponsive"` it ignores all further requests on that connection.
 */
export type MockResponse =
  | {
      readonly rows?: readonly Record<string, string | null>[];
      readonly errors?: readonly ServerError[];
      /** The server has rolled back the transaction, as it does after a deadlock. */
      readonly rolledBack?: boolean;
    }
  | "disconnect"
  | "no response"
  | "unresponsive";

const packetTypes = { batch: 1, rpc: 3, response: 4, attention: 6, transaction: 14, login: 16, prelogin: 18 };
const transactionRequestNames: Record<number, string> = {
  5: "BEGIN TRANSACTION",
  7: "COMMIT TRANSACTION",
  8: "ROLLBACK TRANSACTION",
};
const tokenTypes = {
  columnMetadata: 0x81,
  error: 0xaa,
  loginAck: 0xad,
  row: 0xd1,
  environmentChange: 0xe3,
  done: 0xfd,
  doneProcedure: 0xfe,
  doneInProcedure: 0xff,
};
const doneStatus = { final: 0, more: 1, error: 2, attention: 32 };
const collation = Buffer.from([9, 4, 0xd0, 0, 0x34]);

const encodeUint16 = (value: number) => Buffer.from([value & 255, value >> 8]);
const encodeUint32 = (value: number) => Buffer.concat([encodeUint16(value & 65535), encodeUint16(value >>> 16)]);
const encodeUtf16 = (text: string) => Buffer.from(text, "utf16le");
const encodeShortString = (text: string) => Buffer.concat([Buffer.from([text.length]), encodeUtf16(text)]);
const concatBytes = (...parts: (Buffer | number)[]) =>
  Buffer.concat(parts.map((part) => (typeof part === "number" ? Buffer.from([part]) : part)));
const createSizedToken = (token: number, content: Buffer) => concatBytes(token, encodeUint16(content.length), content);
const createDoneToken = (status: number, token = tokenTypes.done) =>
  concatBytes(token, encodeUint16(status), Buffer.alloc(10));
const createResponsePacket = (tokens: Buffer) =>
  concatBytes(packetTypes.response, 1, encodeUint16(tokens.length + 8).reverse(), 0, 0, 1, 0, tokens);

export function createErrorResponse(number: number, severity?: number) {
  return { errors: [{ number, severity, message: `Error ${number}` }] };
}

function createErrorToken({ number, message, severity = 16 }: ServerError): Buffer {
  return createSizedToken(
    tokenTypes.error,
    concatBytes(
      encodeUint32(number),
      1,
      severity,
      encodeUint16(message.length),
      encodeUtf16(message),
      0,
      0,
      encodeUint32(1),
    ),
  );
}

function createResultSet(rows: readonly Record<string, string | null>[]): Buffer {
  const columnNames = Object.keys(rows[0] ?? {});
  if (columnNames.length === 0) return concatBytes();
  const encodeColumn = (name: string) =>
    concatBytes(encodeUint32(0), encodeUint16(1), 0xe7, encodeUint16(8000), collation, encodeShortString(name));
  const encodeValue = (text: string | null) =>
    text === null ? encodeUint16(0xffff) : concatBytes(encodeUint16(text.length * 2), encodeUtf16(text));
  const rowTokens = rows.map((row) => concatBytes(tokenTypes.row, ...Object.values(row).map(encodeValue)));
  return concatBytes(
    tokenTypes.columnMetadata,
    encodeUint16(columnNames.length),
    ...columnNames.map(encodeColumn),
    ...rowTokens,
    createDoneToken(doneStatus.more, tokenTypes.doneInProcedure),
  );
}

function getRequestText(packetType: number, message: Buffer): string {
  if (packetType !== packetTypes.transaction) return message.toString("latin1").replaceAll("\0", "");
  // The request type follows the ALL_HEADERS block, which starts with its own length.
  return transactionRequestNames[message.readUInt16LE(message.readUInt32LE(0))] ?? "";
}

/** Implements enough of TDS for the real driver to log in and receive scripted responses. Executes no SQL. */
export class MockTdsServer implements AsyncDisposable {
  /** While this queue is not empty, each login fails with the next error, which is dequeued. */
  readonly loginErrors: ServerError[] = [];
  loginCount = 0;
  cancellationCount = 0;
  /** `request` is the whole request decoded as a string, which contains the statement text. */
  handleRequest: (request: string) => MockResponse = () => ({});
  readonly #sockets = new Set<Socket>();
  readonly #server: Server = createServer((socket) => this.#handleConnection(socket));

  static async start(): Promise<MockTdsServer> {
    const server = new MockTdsServer();
    await once(server.#server.listen(0, "127.0.0.1"), "listening");
    return server;
  }

  get connectionString(): string {
    const { port } = this.#server.address() as AddressInfo;
    return `Server=127.0.0.1,${port};User Id=sa;Password=mock-secret;Encrypt=false`;
  }

  get connectionCount(): number {
    return this.#sockets.size;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const socket of this.#sockets) socket.destroy();
    await once(this.#server.close(), "close");
  }

  #handleConnection(socket: Socket): void {
    this.#sockets.add(socket);
    socket.on("error", () => {}).on("close", () => this.#sockets.delete(socket));
    let [buffer, message, isUnresponsive] = [concatBytes(), concatBytes(), false];
    socket.on("data", (chunk) => {
      buffer = concatBytes(buffer, chunk);
      while (!isUnresponsive && buffer.length >= 8 && buffer.length >= buffer.readUInt16BE(2)) {
        const [packetType, isLastPacket, length] = [
          buffer.readUInt8(0),
          buffer.readUInt8(1) & 1,
          buffer.readUInt16BE(2),
        ];
        message = concatBytes(message, buffer.subarray(8, length));
        buffer = buffer.subarray(length);
        if (!isLastPacket) continue;
        const response = this.#createResponse(packetType, message);
        message = concatBytes();
        isUnresponsive = response === "unresponsive";
        if (response === "disconnect") socket.destroy();
        if (typeof response === "string") continue;
        // The canceled request is completed first, and then the cancellation is acknowledged.
        if (packetType === packetTypes.attention) socket.write(createResponsePacket(createDoneToken(doneStatus.error)));
        socket.write(createResponsePacket(response));
      }
    });
  }

  #createResponse(packetType: number, message: Buffer): Buffer | Extract<MockResponse, string> {
    // A single prelogin option: encryption is not supported.
    if (packetType === packetTypes.prelogin) return concatBytes(1, 0, 6, 0, 1, 0xff, 2);
    if (packetType === packetTypes.login) {
      this.loginCount++;
      const loginError = this.loginErrors.shift();
      if (loginError) return concatBytes(createErrorToken(loginError), createDoneToken(doneStatus.error));
      const loginAck = createSizedToken(
        tokenTypes.loginAck,
        concatBytes(1, 0x74, 0, 0, 4, encodeShortString("Mock"), 16, 0, 0, 0),
      );
      return concatBytes(
        createSizedToken(tokenTypes.environmentChange, concatBytes(7, collation.length, collation, 0)),
        loginAck,
        createDoneToken(doneStatus.final),
      );
    }
    if (packetType === packetTypes.attention) {
      this.cancellationCount++;
      return createDoneToken(doneStatus.attention);
    }
    if (packetType === packetTypes.batch) return createDoneToken(doneStatus.final);

    const response = this.handleRequest(getRequestText(packetType, message));
    if (typeof response === "string") return response;
    const { rows = [], errors = [], rolledBack } = response;
    const status = errors.length > 0 ? doneStatus.error : doneStatus.final;
    const rollbackToken = rolledBack
      ? createSizedToken(tokenTypes.environmentChange, concatBytes(10, 0, 0))
      : concatBytes();
    return concatBytes(
      createResultSet(rows),
      ...errors.map(createErrorToken),
      rollbackToken,
      createDoneToken(status, tokenTypes.doneProcedure),
    );
  }
}
