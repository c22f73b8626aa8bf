import type { ErrorCode, ErrorDetails } from './generated/models.ts';
import type { Open } from './types.ts';

export type ErrorFields = Partial<Omit<PushizoError, 'name' | 'message' | 'stack'>>;

/** Every failure of a call. */
export class PushizoError extends Error {
  override name = 'PushizoError';
  /** The HTTP status, or 0 when no whole response came. */
  readonly status: number = 0;
  /** The API's code, `HTTP_<status>` for a response without one, or a code of the SDK's own such as `NETWORK`. */
  readonly code: Open<ErrorCode> = 'UNKNOWN';
  /** As the API sent them. */
  declare readonly details: (ErrorDetails & Record<string, unknown>) | undefined;
  declare readonly requestId: string | undefined;
  declare readonly docUrl: string | undefined;
  declare readonly headers: Readonly<Record<string, string | undefined>> | undefined;
  /** The text of the response. */
  declare readonly body: string | undefined;
  /** How long the server asked the caller to wait. */
  declare readonly retryAfterMs: number | undefined;
  /** Repeat the call with this key, and it takes effect once at most. */
  declare readonly idempotencyKey: string | undefined;
  /** Whether it is safe, and may help, to repeat the call (with `idempotencyKey`, if there is one). */
  readonly retryable: boolean = false;
  /** How many attempts were made. */
  readonly attempts: number = 0;

  constructor(message: string, { cause, ...fields }: ErrorFields = {}) {
    super(message, cause === undefined ? undefined : { cause });
    Object.assign(this, fields);
  }
}

/** The SDK refused an argument, and sent nothing. */
export class InvalidArgumentError extends PushizoError {
  override name = 'InvalidArgumentError';
  override readonly code = 'INVALID_ARGUMENT';
}

/** The call's signal was aborted. `cause` is its reason. */
export class AbortError extends PushizoError {
  override name = 'AbortError';
  override readonly code = 'ABORTED';
}

/** No whole response came. */
export class NetworkError extends PushizoError {
  override name = 'NetworkError';
  override readonly code = 'NETWORK';
}

/** No whole response came within `timeoutMs`. */
export class TimeoutError extends NetworkError {
  override name = 'TimeoutError';
}

/** A successful response could not be used: it was not JSON, or its cursor would loop. */
export class InvalidResponseError extends PushizoError {
  override name = 'InvalidResponseError';
  override readonly code = 'INVALID_RESPONSE';
}

/** 400 or 422. */
export class InvalidRequestError extends PushizoError {
  override name = 'InvalidRequestError';
}

/** 401. */
export class AuthenticationError extends PushizoError {
  override name = 'AuthenticationError';
}

/** 403. */
export class PermissionDeniedError extends PushizoError {
  override name = 'PermissionDeniedError';
}

/** 404. */
export class NotFoundError extends PushizoError {
  override name = 'NotFoundError';
}

/** 409. */
export class ConflictError extends PushizoError {
  override name = 'ConflictError';
}

/** The first request with this key is still running. Not a `ConflictError`, since that request may yet fail. */
export class IdempotencyInProgressError extends PushizoError {
  override name = 'IdempotencyInProgressError';
}

/** 429, for too many requests. */
export class RateLimitError extends PushizoError {
  override name = 'RateLimitError';
}

/** 429, for a spent quota. Not a `RateLimitError`, since waiting does not help. */
export class QuotaExceededError extends PushizoError {
  override name = 'QuotaExceededError';
}

/** 5xx. */
export class ServerError extends PushizoError {
  override name = 'ServerError';
}
