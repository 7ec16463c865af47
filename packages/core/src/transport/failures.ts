/**
 * The errors of a batch operation, by entry index. Entries without an error succeeded. If the call rejects, every entry
 * failed.
 */
export type Failures = ReadonlyMap<number, Error>;

/** The result of a batch operation in which every entry succeeded. */
export const noFailures: Failures = new Map();
