import { v4 as uuid } from 'uuid';
import { InvalidArgumentError } from '../errors.ts';
import type { Settings } from './config.ts';
import { fitsHeader } from './headers.ts';

export type Fields = Record<string, unknown>;

export interface Keyed {
  key: string | undefined;
  /** Set when the key travels as a header. */
  header: string | undefined;
  body: Fields | undefined;
}

/** The one key that the caller gave, in whichever of its places. */
function callersKey(...places: unknown[]): string | undefined {
  let key: string | undefined;
  for (const given of places) {
    if (given == null) continue;
    if (typeof given !== 'string' || given === '') {
      throw new InvalidArgumentError('An idempotency key must be a string that is not empty.');
    }
    if (key !== undefined && given !== key) {
      throw new InvalidArgumentError(`The call has two idempotency keys: "${key}" and "${given}".`);
    }
    key = given;
  }
  return key;
}

/** Chooses the key of a call on an operation that honours keys, and where it travels. */
export function placeKey(input: Fields | undefined, settings: Settings, automatic: boolean): Keyed {
  const { idempotencyKey, headers } = settings;
  const key = callersKey(idempotencyKey, headers['idempotency-key'], input?.idempotency_key, input?.idempotencyKey);
  const body = input && ('idempotencyKey' in input || input.idempotency_key === null) ? withoutKey(input) : input;
  if (key === undefined) {
    const fresh = automatic ? uuid() : undefined;
    return { key: fresh, header: fresh, body };
  }
  if (body?.idempotency_key === key) return { key, header: undefined, body };
  return fitsHeader(key)
    ? { key, header: key, body }
    : { key, header: undefined, body: { ...body, idempotency_key: key } };
}

const withoutKey = ({ idempotencyKey: _camel, idempotency_key: _snake, ...body }: Fields): Fields => body;

/** Any other operation gets the caller's key as a header, but the key does not make it safe to repeat. */
export function forwardKey(body: Fields | undefined, { idempotencyKey }: Settings): Keyed {
  const header = callersKey(idempotencyKey);
  if (header !== undefined && !fitsHeader(header)) {
    throw new InvalidArgumentError('This operation takes no idempotency key, and a header cannot carry this one.');
  }
  return { key: undefined, header, body };
}
