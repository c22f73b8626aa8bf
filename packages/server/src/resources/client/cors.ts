import { flatDocument } from '@pushizo/openapi';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { forbidden } from '../../core/errors.ts';
import { loadApp } from '../../core/scope.ts';
import type { Services } from '../../core/services.ts';
import type { Row } from '../../db/schema.ts';

const exposedHeaders = Object.keys(flatDocument.components.responses.TooManyRequests?.headers ?? {}).join(', ');
const bareOrigin = (origin: string): string => origin.trim().toLowerCase().replace(/\/$/, '');

/** Lets a page read the answer, errors included, unless the app lists its origins and this is not one of them. */
export function allowOrigin(request: FastifyRequest, reply: FastifyReply, app?: Row<'apps'>): void {
  const { origin } = request.headers;
  reply.raw.setHeader('vary', 'origin');
  if (origin === undefined) return;
  const allowed = app?.settings.allowedOrigins ?? [];
  if (allowed.length > 0 && !allowed.some((entry) => bareOrigin(entry) === bareOrigin(origin))) {
    reply.raw.removeHeader('access-control-allow-origin');
    throw forbidden(`The origin ${origin} is not among the app's allowedOrigins.`);
  }
  reply.raw.setHeader('access-control-allow-origin', origin);
  reply.raw.setHeader('access-control-expose-headers', exposedHeaders);
}

export function preflightRoute(http: FastifyInstance, { db }: Services): void {
  http.options<{ Params: { app_id: string } }>('/sdk/v1/apps/:app_id/*', async (request, reply) => {
    allowOrigin(request, reply, await loadApp(db, request.params.app_id.replaceAll('\0', '')));
    return reply
      .code(204)
      .header('access-control-allow-methods', 'GET, POST, PUT, PATCH, DELETE')
      .header('access-control-allow-headers', request.headers['access-control-request-headers'] ?? '')
      .header('access-control-max-age', 600)
      .send();
  });
}
