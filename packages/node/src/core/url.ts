import { InvalidArgumentError } from '../errors.ts';

export const missingApp = (): InvalidArgumentError =>
  new InvalidArgumentError('There is no app id. Pass appId to the client or the call, or set PUSHIZO_APP_ID.');

function encode(name: string, value: unknown): string {
  if (value instanceof Date && !Number.isNaN(value.getTime())) return encodeURIComponent(value.toISOString());
  if (typeof value === 'string' && value.isWellFormed()) return encodeURIComponent(value);
  if (typeof value === 'boolean' || typeof value === 'bigint' || Number.isFinite(value)) return String(value);
  throw new InvalidArgumentError(`${name} must be well-formed text, a number, a boolean or a valid date.`);
}

function segment(name: string, value: unknown): string {
  // A server or proxy would drop such a segment, and the request would reach another resource.
  if (value == null || value === '' || value === '.' || value === '..') {
    throw new InvalidArgumentError(`${name} cannot be ${JSON.stringify(value)}.`);
  }
  return encode(name, value);
}

/** Fills `{app_id}` with the app, and the other placeholders with the arguments in order. */
export function fillPath(template: string, args: readonly unknown[], appId: string | undefined): string {
  if (!template.includes('{')) return template;
  let next = 0;
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    if (name !== 'app_id') return segment(name, args[next++]);
    if (!appId) throw missingApp();
    return segment('appId', appId);
  });
}

function pairs(name: string, value: unknown): string[] {
  if (value == null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => pairs(name, item));
  if (typeof value === 'object' && !(value instanceof Date)) {
    return Object.entries(value).flatMap(([key, item]) => pairs(`${name}[${key}]`, item));
  }
  return [`${encode(name, name)}=${encode(name, value)}`];
}

export function withQuery(path: string, query: object | undefined): string {
  const text = Object.entries(query ?? {})
    .flatMap(([name, value]) => pairs(name, value))
    .join('&');
  return text ? `${path}${path.includes('?') ? '&' : '?'}${text}` : path;
}
