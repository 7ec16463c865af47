const linePrefix = "LIMIT VIOLATION: ";

/** Called in an emulator process. Reports to the launcher a request that the real service would reject. */
export function reportViolation(violation: string): void {
  console.log(linePrefix + violation.replaceAll("\n", " "));
}

/** Collects the violations in an emulator's output, so that the suite fails even if the client ignored the error. */
export function createViolationCollector(): { onLine(line: string): void; assertNoViolations(): void } {
  const violations = new Set<string>();
  return {
    onLine(line) {
      if (line.startsWith(linePrefix)) violations.add(line.slice(linePrefix.length));
    },
    assertNoViolations() {
      if (violations.size === 0) return;
      throw new Error(`Requests violated the service's limits:\n${[...violations].join("\n")}`);
    },
  };
}
