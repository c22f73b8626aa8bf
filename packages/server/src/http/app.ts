import { operations } from '@pushizo/openapi';
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from 'fastify';
import { notFound } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { AccessLog } from './access-log.ts';
import { admitAnonymous } from './admission.ts';
import { registerBodyParsers } from './body.ts';
import { registerDocs } from './docs.ts';
import { drainOnClose } from './drain.ts';
import { sendError } from './error-response.ts';
import { type AnyHandler, registerOperation } from './route.ts';

/** A web push token travels in a path, escaped. */
const MAX_PATH_PARAMETER = 3 * 4096;

/** Longer than deploy/nginx.conf keeps an idle connection. */
const PROXY_GRACE_MS = 1500;

/** `extend` adds hooks and routes before the contract's, as the sandbox does. */
export function createHttp(services: Services, extend?: (http: FastifyInstance) => void): FastifyInstance {
  /** Answers a request that reached no route, which still counts against its address. */
  const refuse = (error: unknown, request: FastifyRequest, reply: FastifyReply): Promise<unknown> =>
    admitAnonymous(services, request, reply).then(
      () => sendError(error, request, reply),
      (limited) => sendError(limited, request, reply),
    );

  const http = fastify({
    loggerInstance: services.log,
    logController: new AccessLog(),
    genReqId: () => services.newId('req'),
    routerOptions: { maxParamLength: MAX_PATH_PARAMETER },
    frameworkErrors: refuse,
    trustProxy: services.settings.trustProxy ?? false,
    exposeHeadRoutes: false,
    forceCloseConnections: 'idle',
    return503OnClosing: false,
  });
  drainOnClose(http, services.settings.trustProxy ? PROXY_GRACE_MS : 0);
  http.decorateRequest('caller');
  http.decorateRequest('tenant');
  http.decorateRequest('idempotencyKey');
  http.addHook('onRequest', (request, reply, done) => {
    reply.raw.setHeader('x-request-id', request.id);
    if (/^\/(v\d|sdk\/)/.test(request.url)) services.requestLog.watch(request, reply);
    done();
  });
  http.setErrorHandler((error, request, reply) => void sendError(error, request, reply));
  http.setNotFoundHandler(async (request, reply) => {
    await admitAnonymous(services, request, reply);
    throw notFound(`route for ${request.method} ${request.url.split('?')[0]}`);
  });
  registerBodyParsers(http);
  extend?.(http);

  const handlers: Record<string, AnyHandler> = Object.assign({}, ...services.resources.map(({ handlers }) => handlers));
  for (const operation of operations) registerOperation(http, services, operation, handlers[operation.id]);
  http.register(async (open) => {
    open.addHook('onRequest', (request, reply) => admitAnonymous(services, request, reply));
    registerDocs(open);
    for (const resource of services.resources) resource.routes?.(open, services);
  });
  return http;
}
