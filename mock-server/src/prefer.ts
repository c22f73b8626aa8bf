import { type ErrorEnvelope, errorCatalogue, type Operation } from '@pushizo/openapi';
// @ts-expect-error The package has no types.
import parsePreferHeader from 'parse-prefer-header';
import { invalid, Refusal } from './refusal.ts';

export interface Preferences {
  /** A status, or one of the API's error codes. */
  code?: string;
  dynamic?: boolean;
  seed?: string;
}

const badPreference = (message: string): Refusal => invalid([{ path: 'Prefer', message }]);

/** Reads the `Prefer` header as Prism does. */
export function readPreferences(header: string | string[] | undefined): Preferences {
  if (!header) return {};
  // People also write `dynamic=true; seed=7`, where the standard would drop the seed.
  const listed = String(header).replaceAll(';', ',');
  const { code, dynamic, seed }: Record<string, string | true | undefined> = parsePreferHeader(listed);
  if (![undefined, true, 'true', 'false'].includes(dynamic)) throw badPreference('dynamic must be true or false');
  return {
    code: code?.toString(),
    dynamic: dynamic === undefined ? undefined : dynamic !== 'false',
    seed: seed?.toString(),
  };
}

/** The error that `Prefer: code=…` asks for: the operation's own example of it, or else the catalogue's entry. */
export function preferredError(operation: Operation, wanted: string): Refusal {
  const example = operation.responses[wanted]?.content?.['application/json']?.example as ErrorEnvelope | undefined;
  if (example?.error) return new Refusal(example.error.code, example.error.message, example.error.details);
  const entries = Object.entries(errorCatalogue);
  const entry = entries.find(([code, { status }]) => code === wanted || String(status) === wanted);
  if (entry) return new Refusal(entry[0], entry[1].description);
  const statuses = new Set([operation.successStatus, ...entries.map(([, { status }]) => status)]);
  return badPreference(`code must be an error code or one of ${[...statuses].join(', ')}, not ${wanted}`);
}
