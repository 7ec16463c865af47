import { WaybillError } from "../common/errors.ts";

/** The subset of the Standard Schema interface that Waybill uses. zod, valibot and ArkType schemas implement it. */
export interface Schema<Output = unknown> {
  readonly "~standard": {
    readonly validate: (value: unknown) => SchemaResult<Output> | Promise<SchemaResult<Output>>;
    readonly types?: { readonly output: Output } | undefined;
  };
}

type SchemaResult<Output> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly SchemaIssue[] };

interface SchemaIssue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

const maxListedIssues = 5;

/**
 * Returns the schema's output, as a promise if the schema is asynchronous. The error lists each invalid field's path.
 */
export function validateSchema(schema: Schema, value: unknown, typeName: string): unknown {
  const getOutput = (result: SchemaResult<unknown>): unknown => {
    if (result.issues === undefined) return result.value;
    const issueList = result.issues.slice(0, maxListedIssues).map(formatIssue).join("; ");
    const omittedSuffix =
      result.issues.length > maxListedIssues ? ` (and ${result.issues.length - maxListedIssues} more)` : "";
    throw new WaybillError("invalid-message", `${typeName} does not match its schema: ${issueList}${omittedSuffix}`);
  };
  const result = schema["~standard"].validate(value);
  return result instanceof Promise ? result.then(getOutput) : getOutput(result);
}

function formatIssue({ path, message }: SchemaIssue): string {
  const keys = Array.from(path ?? [], (segment) => String(typeof segment === "object" ? segment.key : segment));
  return keys.length === 0 ? message : `${keys.join(".")}: ${message}`;
}
