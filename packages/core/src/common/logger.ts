import { getErrorMessage } from "./errors.ts";
import { escapeControlCharacters } from "./text.ts";

export type LogMethod = (fields: Record<string, unknown>, message: string) => void;

/** The subset of pino's interface that Waybill uses. An error is always in the field `err`. */
export interface Logger {
  debug: LogMethod;
  info: LogMethod;
  warn: LogMethod;
  error: LogMethod;
}

const discardEntry: LogMethod = () => {};

function createStderrMethod(level: string): LogMethod {
  return ({ err, ...fields }, message) => {
    const cause = err === undefined ? "" : `: ${getErrorMessage(err)}`;
    console.error(escapeControlCharacters(`waybill ${level}: ${message}${cause} ${JSON.stringify(fields)}`));
  };
}

export const silentLogger: Logger = {
  debug: discardEntry,
  info: discardEntry,
  warn: discardEntry,
  error: discardEntry,
};

/** The default logger. Writes warnings and errors to standard error, one line per entry. */
export const consoleLogger: Logger = {
  ...silentLogger,
  warn: createStderrMethod("warn"),
  error: createStderrMethod("error"),
};

/** Wraps `logger` so that an exception from it is written to the console and does not terminate the caller's loop. */
export function createSafeLogger(logger: Logger): Logger {
  const wrapMethod =
    (level: keyof Logger): LogMethod =>
    (fields, message) => {
      try {
        logger[level](fields, message);
      } catch (error) {
        consoleLogger.error({ err: error }, `The logger threw while logging "${message}"`);
      }
    };
  return { debug: wrapMethod("debug"), info: wrapMethod("info"), warn: wrapMethod("warn"), error: wrapMethod("error") };
}
