/** Interpolates linearly between the two nearest ranks. Returns `NaN` if `values` is empty. */
export function getPercentile(values: readonly number[], fraction: number): number {
  const sortedValues = values.toSorted((left, right) => left - right);
  const rank = (sortedValues.length - 1) * fraction;
  const lowerValue = sortedValues[Math.floor(rank)] ?? Number.NaN;
  const upperValue = sortedValues[Math.ceil(rank)] ?? Number.NaN;
  return lowerValue + (upperValue - lowerValue) * (rank % 1);
}

export function getMedian(values: readonly number[]): number {
  return getPercentile(values, 0.5);
}
