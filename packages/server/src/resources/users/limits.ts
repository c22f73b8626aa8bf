// A user is read whole by every look-up, filter and send, so what one can pile up is bounded.
import { invalid } from '../../core/errors.ts';
import { mergeMap } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';

export const USER_LIMITS = { tags: 1000, properties: 1000, aliases: 100, subscriptions: 200 };
const MAX_PROPERTY_BYTES = 128 * 2 ** 10;

export function checkCount(kind: keyof typeof USER_LIMITS, count: number, path: string = kind): void {
  if (count > USER_LIMITS[kind])
    throw invalid(path, `would give the user ${count} ${kind}, and the most is ${USER_LIMITS[kind]}`);
}

export function checkPropertyBytes(properties: object, path: string): void {
  if (Buffer.byteLength(JSON.stringify(properties)) > MAX_PROPERTY_BYTES)
    throw invalid(path, `must come to at most ${MAX_PROPERTY_BYTES} bytes of JSON`);
}

export type Profile = Pick<Row<'users'>, 'tags' | 'properties'>;
export interface ProfilePatch {
  tags?: Record<string, string | null>;
  properties?: Record<string, unknown>;
}

/** Merges tags and properties key by key, within the limits. */
export function mergeProfile(stored: Profile | undefined, patch: ProfilePatch): Profile {
  const tags = mergeMap(stored?.tags ?? {}, patch.tags);
  const properties = mergeMap(stored?.properties ?? {}, patch.properties);
  checkCount('tags', Object.keys(tags).length);
  checkCount('properties', Object.keys(properties).length);
  if (patch.properties) checkPropertyBytes(properties, 'properties');
  return { tags, properties };
}
