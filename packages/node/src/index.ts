export { Pushizo, Pushizo as default, type RawRequest } from './client.ts';
export * from './errors.ts';
export { ErrorCode, WEBHOOK_EVENT_ID_HEADER, WEBHOOK_SIGNATURE_HEADER } from './generated/contract.ts';
export type * from './generated/models.ts';
export type { Hooks, RequestEvent, ResponseEvent, RetryEvent } from './hooks.ts';
export { createIdentityToken, type IdentityTokenOptions, identityHash } from './identity.ts';
export type { ClientOptions, RequestOptions } from './options.ts';
export type { CursorPage, PagePromise } from './pagination.ts';
export type { ApiPromise, RateLimit, ResponseInfo } from './response.ts';
export type { Open, Upload } from './types.ts';
export {
  constructWebhookEvents,
  verifyWebhookSignature,
  WEBHOOK_DEFAULT_TOLERANCE_SECONDS,
  type WebhookEvent,
  type WebhookFailureReason,
  WebhookSignatureError,
  type WebhookVerifyOptions,
  type WebhookVerifyResult,
} from './webhooks.ts';
