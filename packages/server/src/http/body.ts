import type { FastifyInstance } from 'fastify';
import { ApiError, invalid } from '../core/errors.ts';

export const MAX_BODY_BYTES = { api: 8 * 2 ** 20, client: 2 ** 20, system: 2 ** 10 };
const MAX_DEPTH = 32;

const utf8 = new TextDecoder('utf-8', { fatal: true });

function checkText(text: string, path: string[]): void {
  if (text.includes('\0')) throw invalid(path.join('.'), 'must not contain the NUL character');
  if (!text.isWellFormed()) throw invalid(path.join('.'), 'must not contain half of a surrogate pair');
}

/** Refuses what no schema describes: deep nesting, and values that a database or a JavaScript object cannot hold. */
export function checkStorable(value: unknown, path: string[] = []): void {
  if (typeof value === 'string') checkText(value, path);
  if (typeof value === 'number' && !Number.isFinite(value)) throw invalid(path.join('.'), 'is too large a number');
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= MAX_DEPTH)
    throw new ApiError('HS_BAD_REQUEST', `The body is nested more than ${MAX_DEPTH} levels deep.`);
  for (const key in value) {
    path.push(key);
    if (key === '__proto__') throw invalid(path.join('.'), 'is a reserved name');
    checkText(key, path);
    checkStorable((value as Record<string, unknown>)[key], path);
    path.pop();
  }
}

function parseJson(bytes: Buffer): unknown {
  try {
    return bytes.length === 0 ? undefined : JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw new ApiError('HS_BAD_REQUEST', `The body is not valid JSON: ${(error as Error).message}`);
  }
}

export function registerBodyParsers(http: FastifyInstance): void {
  http.removeAllContentTypeParsers();
  http.addContentTypeParser('application/json', { parseAs: 'buffer' }, async (_request: unknown, bytes: Buffer) =>
    parseJson(bytes),
  );
  // Some clients label even an empty body, with any type.
  http.addContentTypeParser('*', (request, _stream, done) => {
    const {
      'content-type': type = 'missing',
      'content-length': length,
      'transfer-encoding': chunked,
    } = request.headers;
    const expected = request.routeOptions.config.operation?.body?.mediaType ?? 'application/json';
    if (request.is404 || (!chunked && !Number(length)) || type.toLowerCase().startsWith(`${expected};`))
      return done(null);
    done(new ApiError('HS_BAD_REQUEST', `The Content-Type is ${type}, and must be ${expected}.`));
  });
}
