import type { PushizoError } from './errors.ts';
import type { ResponseInfo } from './response.ts';

export interface RequestEvent {
  /** Such as `notifications.create`. */
  operation: string;
  method: string;
  url: string;
  /** 1 for the first. */
  attempt: number;
  idempotencyKey: string | undefined;
}

export interface ResponseEvent extends RequestEvent {
  response: ResponseInfo;
  durationMs: number;
}

export interface RetryEvent extends RequestEvent {
  /** Why the attempt failed. */
  error: PushizoError;
  delayMs: number;
}

/** Observers of each attempt. They never see the API key, are not awaited, and cannot make a call fail. */
export interface Hooks {
  onRequest?: ((event: RequestEvent) => unknown) | undefined;
  onResponse?: ((event: ResponseEvent) => unknown) | undefined;
  onRetry?: ((event: RetryEvent) => unknown) | undefined;
}

/** A hook's failure is only logged: as the call's failure, it would make a caller send again what was already sent. */
export async function notify<Event>(hook: (event: Event) => unknown, event: Event): Promise<void> {
  try {
    await hook(event);
  } catch (error) {
    console.error('A Pushizo hook failed:', error);
  }
}
