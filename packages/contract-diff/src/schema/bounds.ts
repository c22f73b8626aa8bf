import type { Place } from '../input/locate.ts';
import { boundsOf } from './keywords.ts';
import type { Shape } from './shape.ts';

export interface Bound {
  value: number;
  open: boolean;
  text?: string;
  place?: Place;
}

/** The strictest of a shape's bounds on one side. Among whole numbers, "above 0" is "at least 1". */
export function numberBound(shape: Shape, side: 'minimum' | 'maximum', whole: boolean): Bound {
  const sign = side === 'minimum' ? 1 : -1;
  let strictest: Bound = { value: -sign * Number.POSITIVE_INFINITY, open: false };
  for (const part of shape.parts) {
    for (const { key, value, open } of boundsOf(part, side)) {
      const rounded = sign * (open ? Math.floor(sign * value) + 1 : Math.ceil(sign * value));
      const bound = whole ? { value: rounded, open: false } : { value, open };
      if (sign * bound.value < sign * strictest.value || (bound.value === strictest.value && !bound.open)) continue;
      strictest = { ...bound, text: `${value}${open ? ' (exclusive)' : ''}`, place: shape.description.at(part, key) };
    }
  }
  return strictest;
}

/** The strictest `min<Unit>` or `max<Unit>`. */
export function count(shape: Shape, side: 'min' | 'max', unit: string): number {
  const limits = shape
    .all(side + unit)
    .map(Number)
    .filter(Number.isFinite);
  if (side === 'max') return Math.min(...limits);
  return limits.length > 0 ? Math.max(...limits) : unit === 'Contains' ? 1 : 0;
}
