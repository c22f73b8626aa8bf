import { type OutgoingHttpHeaders, type ServerResponse, STATUS_CODES } from 'node:http';
import { document, errorCatalogue, errorEnvelope } from '@pushizo/openapi';
import { monotonicFactory } from 'ulid';

/** A whole response. Header names are in lower case. */
export interface Answer {
  status: number;
  headers: OutgoingHttpHeaders;
  body: string | Buffer;
}

/** The part of a response that puts bytes on the socket. */
export type Wire = Pick<ServerResponse, 'writeHead' | 'write' | 'end'>;

export function send(wire: Wire, { status, headers, body }: Answer): void {
  wire.writeHead(status, { ...headers, 'content-length': Buffer.byteLength(body) });
  wire.end(body);
}

const ulid = monotonicFactory(Math.random);
const example = (header: string): string => String(document.components.headers[header]?.example);

/** The headers of every response of the API, with a new request id and a bucket that is nearly full. */
export const apiHeaders = (): OutgoingHttpHeaders => ({
  'x-request-id': `req_${ulid()}`,
  'x-ratelimit-limit': example('RateLimitLimit'),
  'x-ratelimit-remaining': example('RateLimitRemaining'),
  'x-ratelimit-reset': example('RateLimitReset'),
});

export interface ErrorOptions {
  message?: string;
  details?: object;
  retryAfter?: number;
  /** Headers to keep, such as a request id that is already chosen. */
  headers?: OutgoingHttpHeaders;
}

const sampleDetails: Record<string, object> = {
  HS_VALIDATION_ERROR: { issues: [{ path: 'body', message: 'was refused on request' }] },
  HS_PLAN_FEATURE_REQUIRED: { feature: 'journeys', plan: 'free' },
  HS_QUOTA_EXCEEDED: { metric: 'messages_sent', limit: 10_000, used: 10_000 },
};

/** An error as the API sends it, with the status, headers and details of its code. */
export function errorAnswer(code: string, options: ErrorOptions = {}): Answer {
  const entry = errorCatalogue[code];
  if (!entry) throw new Error(`The contract has no error code ${code}.`);
  const limited = code === 'HS_RATE_LIMITED';
  const retryAfter = options.retryAfter ?? (limited || code === 'HS_IDEMPOTENCY_IN_PROGRESS' ? 1 : undefined);
  const headers: OutgoingHttpHeaders = {
    ...apiHeaders(),
    ...options.headers,
    // On a 429 the bucket is empty, and clients read the reset as the time to wait.
    ...(limited && { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': retryAfter }),
    ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }),
    'content-type': 'application/json; charset=utf-8',
    'x-hs-error-code': code,
  };
  const details = options.details ?? (limited ? { retry_after_seconds: retryAfter } : sampleDetails[code]);
  const envelope = errorEnvelope(code, options.message ?? entry.description, String(headers['x-request-id']), details);
  return { status: entry.status, headers, body: JSON.stringify(envelope) };
}

/** The page of a load balancer, which knows nothing of the API's envelope and headers. */
export function gatewayAnswer(status: number, retryAfter: number | undefined): Answer {
  const title = `${status} ${STATUS_CODES[status] ?? 'Error'}`;
  return {
    status,
    headers: { 'content-type': 'text/html', ...(retryAfter !== undefined && { 'retry-after': String(retryAfter) }) },
    body: `<html><head><title>${title}</title></head><body><h1>${title}</h1></body></html>\n`,
  };
}
