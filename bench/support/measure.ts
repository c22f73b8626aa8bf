export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/**
 * The median of each contender's measurements. Contenders take turns, and each round starts with the next one,
 * so that a machine's changing load falls on all alike. Warm-up rounds are not counted.
 */
export async function interleave<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  { rounds = 5, warmUp = 1 } = {},
): Promise<Record<Name, number>> {
  const entries = (Object.keys(contenders) as Name[]).map((name) => ({ name, samples: [] as number[] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    const start = round % entries.length;
    for (const { name, samples } of [...entries.slice(start), ...entries.slice(0, start)]) {
      const value = await contenders[name]();
      if (round >= warmUp) samples.push(value);
    }
  }
  return Object.fromEntries(entries.map(({ name, samples }) => [name, median(samples)])) as Record<Name, number>;
}

/** Calls completed a second, by `concurrency` loops that each await one call after another for about `ms`. */
export async function throughput(call: () => unknown, { concurrency = 1, ms = 300 } = {}): Promise<number> {
  const start = performance.now();
  let completed = 0;
  const loop = async (): Promise<void> => {
    for (; performance.now() - start < ms; completed++) await call();
  };
  await Promise.all(Array.from({ length: concurrency }, loop));
  return (completed * 1000) / (performance.now() - start);
}

/** The milliseconds that `work` takes. */
export async function elapsed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Three significant digits, with thousands separated. */
export const figure = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** A Markdown table. Numbers are written by `figure`. */
export function table(header: string[], rows: (string | number)[][]): string {
  const cells = [header, ...rows].map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widths = header.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string => `| ${widths.map((width, at) => (row[at] ?? '').padEnd(width)).join(' | ')} |`;
  const [head = [], ...body] = cells;
  return [head, widths.map((width) => '-'.repeat(width)), ...body].map(line).join('\n');
}
