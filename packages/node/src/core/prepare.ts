import { InvalidArgumentError } from '../errors.ts';
import type { WireRequest } from '../transport/transport.ts';
import type { Config, Settings } from './config.ts';
import type { Endpoint } from './endpoint.ts';
import { type Fields, forwardKey, placeKey } from './idempotency.ts';
import { missingApp } from './url.ts';

/** A call, ready to send. Every attempt sends this same request. */
export interface Call {
  operation: string;
  endpoint: Endpoint;
  settings: Settings;
  request: WireRequest;
  idempotencyKey: string | undefined;
}

/** A method's body or query, with a bare value wrapped and the app id filled in. */
export function completeInput({ bare, app }: Endpoint, input: unknown, appId: string | undefined): Fields | undefined {
  if (input != null && (typeof input !== 'object' || Array.isArray(input))) {
    if (bare) return { [bare]: input };
    throw new InvalidArgumentError('The body or query must be an object.');
  }
  const fields = (input ?? undefined) as Fields | undefined;
  if (!app || fields?.app_id != null) return fields;
  if (appId) return Object.assign({}, fields, { app_id: appId });
  if (app === 'required') throw missingApp();
  return fields;
}

function toJson(body: unknown): string {
  try {
    return JSON.stringify(body);
  } catch (cause) {
    throw new InvalidArgumentError(`The body cannot be written as JSON: ${(cause as Error).message}`, { cause });
  }
}

export function prepare(
  config: Config,
  settings: Settings,
  operation: string,
  endpoint: Endpoint,
  path: string,
  input: Fields | undefined,
): Call {
  const { key, header, body } = endpoint.takesKey
    ? placeKey(input, settings, config.autoIdempotencyKey)
    : forwardKey(input, settings);
  // On Node 20, adding a field to a spread copy is thirty times slower.
  const headers: WireRequest['headers'] = Object.assign({}, settings.headers);
  if (header !== undefined) headers['idempotency-key'] = header;
  if (body !== undefined) headers['content-type'] ??= 'application/json';
  const request = {
    method: endpoint.method,
    path: config.basePath + path,
    headers,
    body: body === undefined ? undefined : toJson(body),
    safeToRepeat: endpoint.safeToRepeat === true || key !== undefined,
  };
  return { operation, endpoint, settings, request, idempotencyKey: key };
}
