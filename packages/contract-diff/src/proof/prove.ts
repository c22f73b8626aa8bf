import type { Change } from '../change.ts';
import { count } from '../schema/bounds.ts';
import type { Trail } from '../schema/pair.ts';
import { arraysOfLength, objectWith } from './sample.ts';
import { accepts } from './validate.ts';

/** A whole body is shown only up to this many values. Beyond that, the part that changed says more. */
const maxMessageValues = 40;
const maxValues = 10_000;
const maxAttempts = 24;

export interface Proof {
  value: unknown;
  /** The side whose schema accepts the value. The other rejects it. */
  acceptedBy: 'base' | 'revision';
  /** The value is a whole body, parameter or header, or only the part of it at the finding's `where`. */
  scope: 'whole' | 'part';
}

function isSmall(value: unknown, limit: number): boolean {
  const pending = [value];
  for (const next of pending) {
    if (typeof next === 'object' && next !== null) pending.push(...Object.values(next));
    if (pending.length > limit) return false;
  }
  return true;
}

/** Wraps a value in the smallest parents that the trail leads through. */
function embed(part: unknown, end: Trail): unknown {
  let value = part;
  for (let trail = end; trail.parent && value !== undefined; trail = trail.parent) {
    const { source, flow } = trail.parent.pair;
    const key = trail.step?.key;
    if (typeof key === 'string') value = objectWith(source, flow, key, value);
    else if (typeof key === 'number') {
      const [siblings = [value]] = arraysOfLength(source, flow, Math.max(key + 1, count(source, 'min', 'Items')));
      value = key < siblings.length ? siblings.with(key, value) : undefined;
    }
    if (!isSmall(value, maxMessageValues) && trail.step?.key !== undefined) return undefined;
  }
  return value;
}

/** A value that shows a change to be breaking, if one of the change's candidates passes Ajv's test. */
export function prove(change: Change, trail: Trail): Proof | undefined {
  let first = trail;
  while (first.parent) first = first.parent;
  const separates = ({ pair }: Trail, value: unknown): boolean =>
    value !== undefined &&
    isSmall(value, maxValues) &&
    accepts(pair.target, pair.flow, value) === false &&
    accepts(pair.source, pair.flow, value) === true;
  const acceptedBy = trail.pair.flow === 'sent' ? 'base' : 'revision';
  let proof: Proof | undefined;
  for (const part of (change.witnesses?.() ?? []).slice(0, maxAttempts)) {
    if (!separates(trail, part)) continue;
    const value = embed(part, trail);
    if (separates(first, value)) return { value, acceptedBy, scope: 'whole' };
    proof ??= { value: part, acceptedBy, scope: 'part' };
    if (value === undefined) break;
  }
  return proof;
}
