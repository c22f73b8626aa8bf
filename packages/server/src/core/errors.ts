import { errorCatalogue } from '@pushizo/openapi';
import type { Model } from './contract.ts';

/** A refusal that the caller sees as an error envelope. Throwing one rolls the request's transaction back. */
export class ApiError extends Error {
  readonly status: number;

  constructor(
    readonly code: Model<'ErrorCode'>,
    message: string,
    readonly details?: Model<'ErrorDetails'>,
  ) {
    super(message);
    this.status = errorCatalogue[code]?.status ?? 500;
  }
}

export const invalidRequest = (issues: Model<'ValidationIssue'>[]): ApiError =>
  new ApiError('HS_VALIDATION_ERROR', issues.map(({ path, message }) => `${path}: ${message}`).join('; '), { issues });

export const invalid = (path: string, message: string): ApiError => invalidRequest([{ path, message }]);
export const notFound = (what: string): ApiError => new ApiError('HS_NOT_FOUND', `There is no ${what}.`);
export const conflict = (message: string): ApiError => new ApiError('HS_CONFLICT', message);
export const forbidden = (message: string): ApiError => new ApiError('HS_FORBIDDEN', message);

/** A fault in how the server was started, which a command prints without a stack trace. */
export class SetupError extends Error {}
