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

/** A number from 0 up to 100 that is evenly spread over seeds, and always the same for one. */
export const percentile = (seed: string): number => (Number.parseInt(sha256(seed).slice(0, 8), 16) / 2 ** 32) * 100;

export function pickVariant<V extends Weighted>(variants: V[], seed: string): V | undefined {
  let left = percentile(seed);
  return variants.find(({ weight_percent }) => {
    left -= weight_percent;
    return left < 0;
  });
}
