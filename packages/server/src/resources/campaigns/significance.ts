export interface Trial {
  successes: number;
  size: number;
}

/** The two-sided p-value of a pooled z-test for two proportions. */
export async function pValue(a: Trial, b: Trial): Promise<number> {
  const { errorFunction } = await import('simple-statistics');
  const pooled = (a.successes + b.successes) / (a.size + b.size);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / a.size + 1 / b.size));
  const z = Math.abs(a.successes / a.size - b.successes / b.size) / error;
  return z > 0 ? 1 - Math.max(0, errorFunction(z / Math.SQRT2)) : 1;
}
