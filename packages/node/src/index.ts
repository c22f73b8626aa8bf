export { Pushizo, Pushizo as default, type RawRequest } from './client.ts';
export * from './errors.ts';
export { ErrorCode } from './generated/contract.ts';
export type * from './generated/models.ts';
export type { Hooks, RequestEvent, ResponseEvent, RetryEvent } from './hooks.ts';
export type { ClientOptions, RequestOptions } from './options.ts';
export type { CursorPage, PagePromise } from './pagination.ts';
export type { ApiPromise, RateLimit, ResponseInfo } from './response.ts';
export type { Open, Upload } from './types.ts';
