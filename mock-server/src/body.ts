import type { IncomingMessage } from 'node:http';
import type { Operation } from '@pushizo/openapi';
import getRawBody from 'raw-body';
import { Refusal } from './refusal.ts';

const MEBIBYTE = 2 ** 20;
const MAX_DEPTH = 32;
const utf8 = new TextDecoder('utf-8', { fatal: true });

const unreadable = (message: string): Refusal => new Refusal('HS_BAD_REQUEST', message);

export const mediaTypeOf = (contentType = ''): string => contentType.replace(/\s*;.*/s, '').toLowerCase();

export async function readBytes(req: IncomingMessage, operation?: Operation): Promise<Buffer> {
  const length = req.headers['content-length'];
  if (!Number(length) && !req.headers['transfer-encoding']) return Buffer.alloc(0);
  const limit = (operation?.body?.mediaType === 'multipart/form-data' ? 128 : 8) * MEBIBYTE;
  try {
    return await getRawBody(req, { length, limit });
  } catch (error) {
    req.resume();
    const { type, message } = error as getRawBody.RawBodyError;
    throw unreadable(type === 'entity.too.large' ? `The body is larger than the limit of ${limit} bytes.` : message);
  }
}

/** Prism takes a stack overflow in its validator for a pass, so depth is limited before it looks. */
function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

export function parseJson(bytes: Buffer): unknown {
  let value: unknown;
  try {
    value = JSON.parse(utf8.decode(bytes));
  } catch (error) {
    throw unreadable(`The body is not valid JSON: ${(error as Error).message}`);
  }
  if (isTooDeep(value)) throw unreadable(`The body is nested more than ${MAX_DEPTH} levels deep.`);
  return value;
}

/** A file stands as its name, because the mock does not look into it. */
async function parseForm(bytes: Buffer, contentType: string): Promise<unknown> {
  try {
    const form = await new Response(bytes, { headers: { 'content-type': contentType } }).formData();
    return Object.fromEntries([...form].map(([name, part]) => [name, typeof part === 'string' ? part : part.name]));
  } catch {
    throw unreadable('The body is not valid multipart/form-data: check its boundary and its parts.');
  }
}

/** Undefined when there is no body. */
export async function parseBody(bytes: Buffer, contentType: string | undefined, expected: string): Promise<unknown> {
  if (bytes.length === 0) return undefined;
  if (!contentType || mediaTypeOf(contentType) !== expected) {
    throw unreadable(`The Content-Type is ${contentType ?? 'missing'}, and must be ${expected}.`);
  }
  return expected === 'multipart/form-data' ? parseForm(bytes, contentType) : parseJson(bytes);
}
