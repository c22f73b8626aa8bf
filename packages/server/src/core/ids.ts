import { hash, randomBytes, randomInt } from 'node:crypto';
import { encodeTime } from 'ulid';
import type { Clock } from './time.ts';

export type NewId = (prefix: string) => string;

/**
 * ULIDs that rise with time, so lists use them as the order of creation. Within a millisecond a counter keeps the
 * order, and 48 bits stay random: a client acts on a delivery or an anonymous user by its id, so one must not give
 * away its neighbours.
 */
export function idFactory(clock: Clock): NewId {
  let [latest, time, counter] = [-1, '', 0];
  return (prefix) => {
    const ms = clock.ms();
    if (ms > latest) [latest, time, counter] = [ms, encodeTime(ms), 0];
    return `${prefix}_${time}${encodeTime(counter++, 6)}${encodeTime(randomInt(2 ** 48 - 1))}`;
  };
}

export const newSecret = (): string => randomBytes(24).toString('hex');

export const sha256 = (text: string): string => hash('sha256', text);
