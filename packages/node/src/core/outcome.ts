// Reads what came of one attempt as a result or a failure.
import * as errors from '../errors.ts';
import { ErrorCode } from '../generated/contract.ts';
import type { Lost, Reply } from '../transport/transport.ts';
import { readHint } from './headers.ts';
import type { Call } from './prepare.ts';
import type { Failed } from './retry.ts';

export interface Failure extends Failed {
  type: typeof errors.PushizoError;
  message: string;
  fields: errors.ErrorFields;
}

export type Outcome = { data: unknown; failure?: undefined } | { failure: Failure };

/** A shorter key is a placeholder, and blanking it would garble ordinary words. */
const SHORTEST_SECRET = 12;

function errorType(status: number, code: string): typeof errors.PushizoError {
  if (code === ErrorCode.QUOTA_EXCEEDED) return errors.QuotaExceededError;
  if (code === ErrorCode.IDEMPOTENCY_IN_PROGRESS) return errors.IdempotencyInProgressError;
  if (status >= 500) return errors.ServerError;
  const byStatus: Record<number, typeof errors.PushizoError> = {
    400: errors.InvalidRequestError,
    401: errors.AuthenticationError,
    403: errors.PermissionDeniedError,
    404: errors.NotFoundError,
    409: errors.ConflictError,
    422: errors.InvalidRequestError,
    429: errors.RateLimitError,
  };
  return byStatus[status] ?? errors.PushizoError;
}

const text = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

function readEnvelope(body: string): Record<string, unknown> {
  try {
    return JSON.parse(body).error ?? {};
  } catch {
    return {};
  }
}

function refusal({ status, headers, body: raw }: Reply, apiKey: string): Failure {
  // A proxy's error page may quote the request.
  const body = apiKey.length < SHORTEST_SECRET ? raw : raw.replaceAll(apiKey, '[API key]');
  const envelope = readEnvelope(body);
  const code = text(envelope.code) ?? headers['x-hs-error-code'] ?? `HTTP_${status}`;
  return {
    type: status < 300 ? errors.InvalidResponseError : errorType(status, code),
    message: text(envelope.message) ?? describeBareStatus(status),
    status,
    code,
    sent: true,
    fields: {
      details: envelope.details as errors.ErrorFields['details'],
      requestId: text(envelope.request_id) ?? headers['x-request-id'],
      docUrl: text(envelope.doc_url),
      retryAfterMs: readHint(status, headers, Date.now()),
      headers,
      body,
    },
  };
}

function describeBareStatus(status: number): string {
  if (status < 300) return `The server answered ${status} with a body that is not JSON.`;
  if (status < 400) return `The server answered ${status}. Redirects are not followed, so check baseUrl.`;
  return `The server answered ${status} without an error envelope.`;
}

function describeCause(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  if (cause instanceof AggregateError) return describeCause(cause.errors[0]);
  return cause.cause instanceof Error ? describeCause(cause.cause) : cause.message;
}

function loss({ reason, sent, cause }: Lost, { timeoutMs }: Call['settings']): Failure {
  const common = { status: 0, sent, fields: { cause } };
  if (reason === 'aborted') return { ...common, type: errors.AbortError, message: 'The call was aborted.' };
  if (reason === 'timeout') {
    return { ...common, type: errors.TimeoutError, message: `No whole response came within ${timeoutMs} ms.` };
  }
  const message = `${sent ? 'The connection failed' : 'No connection could be made'}: ${describeCause(cause)}.`;
  return { ...common, type: errors.NetworkError, message };
}

/** HTML is never a result: with a 200, it is some proxy's page. */
const isText = (type = ''): boolean => /^text\/(?:csv|plain)/i.test(type);

export function readOutcome(call: Call, result: Reply | Lost, apiKey: string): Outcome {
  if ('reason' in result) return { failure: loss(result, call.settings) };
  const { status, headers, body } = result;
  if (status >= 300) return { failure: refusal(result, apiKey) };
  if (call.endpoint.mayBeText && isText(headers['content-type'])) return { data: body };
  try {
    return { data: body === '' ? undefined : JSON.parse(body) };
  } catch {
    return { failure: refusal(result, apiKey) };
  }
}

export function toError(call: Call, failure: Failure, attempts: number, retryable: boolean): errors.PushizoError {
  const { type, status, code, message, fields } = failure;
  const { operation, idempotencyKey } = call;
  const advice =
    type === errors.IdempotencyInProgressError && idempotencyKey
      ? ` Resume later with the same idempotency key, "${idempotencyKey}".`
      : '';
  const context = [operation, status && `${status} ${code}`, fields.requestId].filter(Boolean).join(', ');
  return new type(`${message}${advice} (${context})`, { ...fields, status, code, idempotencyKey, retryable, attempts });
}
