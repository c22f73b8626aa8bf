import { requireFeature } from '../resources/organization/plan.ts';
import { invalid } from './errors.ts';
import { sha256 } from './ids.ts';
import type { OrgScope } from './scope.ts';

interface Weighted {
  id: string;
  weight_percent: number;
}

export function checkVariants(scope: OrgScope, variants: Weighted[]): void {
  if (variants.length === 0) return;
  requireFeature(scope, 'ab_testing');
  const total = variants.reduce((sum, { weight_percent }) => sum + weight_percent, 0);
  if (total !== 100) throw invalid('variants', `must be two or more whose weights add up to 100, not ${total}`);
  if (new Set(variants.map(({ id }) => id)).size < variants.length) throw invalid('variants', 'repeat an id');
}

/** Two independent numbers from 0 up to 100, evenly spread over seeds and always the same for one. */
export function percentiles(seed: string): [number, number] {
  const digest = sha256(seed);
  const at = (from: number): number => (Number.parseInt(digest.slice(from, from + 8), 16) / 2 ** 32) * 100;
  return [at(0), at(8)];
}

/** The variant whose share of the hundred holds the percentile. */
export function pickVariant<V extends Weighted>(variants: V[], percentile: number): V | undefined {
  let left = percentile;
  return variants.find(({ weight_percent }) => {
    left -= weight_percent;
    return left < 0;
  });
}
