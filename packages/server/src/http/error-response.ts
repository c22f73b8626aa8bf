import { errorEnvelope } from '@pushizo/openapi';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../core/errors.ts';
import { DatabaseAway } from '../db/away.ts';

function asApiError(error: unknown, request: FastifyRequest): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseAway)
    return new ApiError('HS_SERVICE_UNAVAILABLE', 'The database cannot be reached.', { retry_after_seconds: 1 });
  const { code, statusCode = 500, message } = error as FastifyError;
  if (code === 'FST_ERR_CTP_BODY_TOO_LARGE') {
    return new ApiError(
      'HS_BAD_REQUEST',
      `The body is larger than the limit of ${request.routeOptions.bodyLimit} bytes.`,
    );
  }
  if (statusCode >= 400 && statusCode < 500) return new ApiError('HS_BAD_REQUEST', message);
  request.log.error({ err: error }, 'A request failed');
  return new ApiError('HS_INTERNAL', 'The server failed to handle the request.');
}

export function sendError(thrown: unknown, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const { status, code, message, details } = asApiError(thrown, request);
  if (details?.retry_after_seconds !== undefined) reply.header('retry-after', details.retry_after_seconds);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return reply
    .code(status)
    .header('x-request-id', request.id)
    .header('x-hs-error-code', code)
    .type('application/json; charset=utf-8')
    .send(JSON.stringify(errorEnvelope(code, message, request.id, details)));
}
