import { type FastifyError, type FastifyReply, type FastifyRequest, LogController } from 'fastify';

/** What a request is called in logs and metrics. Never its URL, which can hold a token, an address or a signature. */
export const routeName = ({ routeOptions }: FastifyRequest): string =>
  routeOptions.config.operation?.id ?? routeOptions.url ?? 'unknown';

const probes = new Set(['system.health', 'system.ready', '/metrics']);

/** One line for each answered request, in place of Fastify's two. */
export class AccessLog extends LogController {
  constructor() {
    super({ requestIdLogLabel: 'request_id' });
  }

  override incomingRequest(): void {}

  override requestCompleted(_error: FastifyError | null, request: FastifyRequest, reply: FastifyReply): void {
    if (request.log.level !== 'info' && request.log.level !== 'debug') return;
    const { method, ip, tenant, caller } = request;
    const route = routeName(request);
    const entry = {
      method,
      route,
      status: reply.statusCode,
      code: reply.getHeader('x-hs-error-code'),
      ms: Math.round(reply.elapsedTime * 10) / 10,
      ip,
      ...tenant,
      key_id: caller && 'key' in caller ? caller.key.id : undefined,
    };
    request.log[probes.has(route) ? 'debug' : 'info'](entry, 'request');
  }
}
