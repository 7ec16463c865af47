/** The seed is fixed, so that a failure is reproducible. */
export const propertyTestOptions = { seed: 20270104, numRuns: 300 };
