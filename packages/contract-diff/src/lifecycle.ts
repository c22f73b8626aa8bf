import { type Change, code } from './change.ts';
import type { Place } from './input/locate.ts';
import type { Node } from './json.ts';

/** An ISO 8601 date only: `01/02/2028` means two different days. */
function sunsetOf(node: Node): number | undefined {
  const time = /^\d{4}-\d\d-\d\d/.test(node['x-sunset']) ? Date.parse(node['x-sunset']) : Number.NaN;
  return Number.isNaN(time) ? undefined : time;
}

/** A removal, or the milder change that it is when `removed` was deprecated. */
export function removal(change: Change, subject: string, removed: Node | undefined, now: Date): Change {
  if (removed?.deprecated !== true) return change;
  const retirement: Change = {
    rule: 'deprecated-removed',
    message: `deprecated ${subject} was removed`,
    place: change.place,
  };
  if (removed['x-sunset'] === undefined) return { ...retirement, atMost: 'sdk' };
  const passed = (sunsetOf(removed) ?? Number.POSITIVE_INFINITY) <= now.getTime();
  return { ...retirement, atMost: passed ? 'compatible' : 'wire', sunset: String(removed['x-sunset']) };
}

const stabilities = ['draft', 'alpha', 'beta'];

function stability(node: Node): number {
  const rank = stabilities.indexOf(node['x-stability-level']);
  return rank < 0 ? stabilities.length : rank;
}

/** Drafts and alphas promise nothing, so no change to them breaks a promise. */
export const isExperimental = (operation: Node): boolean => stability(operation) < stabilities.indexOf('beta');

export function lifecycleChanges(subject: string, before: Node, after: Node, place: Place): Change[] {
  const changes: Change[] = [];
  const [was, is] = [before.deprecated === true, after.deprecated === true];
  const [promised, sunset] = [before['x-sunset'], after['x-sunset']];
  if (is && sunset !== undefined && sunset !== promised && sunsetOf(after) === undefined) {
    const message = `the sunset of ${subject}, ${code(sunset)}, is not a date of the form YYYY-MM-DD`;
    changes.push({ rule: 'sunset-shortened', message, place });
  } else if (was !== is) {
    const message = `${subject} is ${is ? 'now' : 'no longer'} deprecated`;
    changes.push({ rule: 'deprecated', message, place, sunset: is ? sunset : undefined });
  } else if (is && (sunsetOf(after) ?? 0) < (sunsetOf(before) ?? 0)) {
    const message = `the sunset of ${subject} moved from ${promised} to ${sunset ?? 'no date'}`;
    changes.push({ rule: 'sunset-shortened', message, place });
  }
  if (stability(after) < stability(before)) {
    changes.push({ rule: 'stability-lowered', message: `${subject} is now ${after['x-stability-level']}`, place });
  }
  return changes;
}
