import { WaybillError } from "../common/errors.ts";

interface PathSegment {
  readonly key: string | number;
  readonly value: unknown;
}

const maxFormattedSegments = 11;

/**
 * Thrown inside `JsonWriter` for a value that cannot be serialized. The value's path is collected while the stack
 * unwinds, so that serializing a valid value does not track a path.
 */
export class SerializationFailure {
  readonly #reason: string;
  readonly #exceededLimit: "depth" | "size" | undefined;
  readonly #path: PathSegment[] = [];

  /** `reason` follows the value's path in the error message. */
  constructor(reason: string, exceededLimit?: "depth" | "size") {
    this.#reason = reason;
    this.#exceededLimit = exceededLimit;
  }

  /** Returns `thrown`. If it is a `SerializationFailure`, first prepends `key` to its path. */
  static prependPath(thrown: unknown, key: PathSegment["key"], value: unknown): unknown {
    if (thrown instanceof SerializationFailure) thrown.#path.unshift({ key, value });
    return thrown;
  }

  toError(rootName: string, root: object): WaybillError {
    const path = this.#path;
    if (this.#exceededLimit === undefined) {
      return new WaybillError("invalid-message", `${formatPath(rootName, path)} ${this.#reason}.`);
    }
    // The traversal does not detect cycles: it follows a cycle until the depth or size limit is exceeded.
    const values = [root, ...path.map((segment) => segment.value)];
    const cycleIndex = values.findIndex((value, index) => values.indexOf(value) < index);
    if (cycleIndex >= 0) {
      const problem = `${formatPath(rootName, path.slice(0, cycleIndex))} is a circular reference.`;
      return new WaybillError("invalid-message", `${problem} Replace the reference with an id.`);
    }
    const subject = this.#exceededLimit === "size" ? rootName : formatPath(rootName, path);
    return new WaybillError("too-large", `${subject} ${this.#reason}.`);
  }
}

function formatPath(rootName: string, path: readonly PathSegment[]): string {
  const segments = path
    .slice(0, maxFormattedSegments)
    .map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  return rootName + segments.join("") + (path.length > segments.length ? ".…" : "");
}
