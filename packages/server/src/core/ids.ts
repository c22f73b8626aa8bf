import { hash, randomBytes } from 'node:crypto';
import { monotonicFactory } from 'ulid';
import type { Clock } from './time.ts';

export type NewId = (prefix: string) => string;

/** Ids rise with time, so lists use them as the order of creation. */
export function idFactory(clock: Clock): NewId {
  const ulid = monotonicFactory();
  return (prefix) => `${prefix}_${ulid(clock.ms())}`;
}

export const newSecret = (): string => randomBytes(24).toString('hex');

export const sha256 = (text: string): string => hash('sha256', text);
