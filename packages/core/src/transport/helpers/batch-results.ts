import { toError } from "../../common/errors.ts";
import { type Failures, noFailures } from "../failures.ts";

/** For a broker without a batch API: runs `call` concurrently for all entries, and collects the errors by index. */
export async function eachEntry<T>(batch: readonly T[], call: (entry: T) => unknown): Promise<Failures> {
  const failures = new Map<number, Error>();
  await Promise.all(
    batch.map(async (entry, index) => {
      try {
        await call(entry);
      } catch (error) {
        failures.set(index, toError(error));
      }
    }),
  );
  return failures;
}

/** As `eachEntry`, for a synchronous broker API. Creates no promises. `translateError` converts what `call` throws. */
export function eachEntrySync<T>(
  batch: readonly T[],
  call: (entry: T) => void,
  translateError: (thrown: unknown) => Error = toError,
): Failures {
  let failures: Map<number, Error> | undefined;
  batch.forEach((entry, index) => {
    try {
      call(entry);
    } catch (error) {
      failures ??= new Map();
      failures.set(index, translateError(error));
    }
  });
  return failures ?? noFailures;
}
