import { hash, randomBytes } from 'node:crypto';
import { monotonicFactory } from 'ulid';
import type { Clock } from './time.ts';

export type NewId = (prefix: string) => string;

let pool = Buffer.alloc(0);
let drawn = 0;

/** The library would ask the system for each random byte on its own. */
function randomFraction(): number {
  if (drawn === pool.length) [pool, drawn] = [randomBytes(4096), 0];
  return pool.readUInt8(drawn++) / 256;
}

/** Ids rise with time, so lists use them as the order of creation. */
export function idFactory(clock: Clock): NewId {
  const ulid = monotonicFactory(randomFraction);
  return (prefix) => `${prefix}_${ulid(clock.ms())}`;
}

export const newSecret = (): string => randomBytes(24).toString('hex');

export const sha256 = (text: string): string => hash('sha256', text);
