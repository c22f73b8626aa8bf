// The way of every request: admit, validate, find the app, run the rule (once, given a key), present the result.
import type { Operation } from '@pushizo/openapi';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../core/errors.ts';
import { present } from '../core/present.ts';
import { type Scope, transact } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import { auditActionOf, auditRequest } from '../resources/organization/audit.ts';
import { admitAnonymous, admitClient, admitHealthCheck, admitKey, type KeyScope, reachApp } from './admission.ts';
import { MAX_BODY_BYTES } from './body.ts';
import { TextResult } from './handler.ts';
import { idempotencyKeyOf, requestDigest, runOnce } from './idempotency.ts';
import { readInput } from './input.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    operation?: Operation;
  }
  interface FastifyRequest {
    /** Set once the request is admitted. */
    caller: KeyScope | Scope | undefined;
    /** Whose request it is, for the log. Known even when the request is then refused. */
    tenant: { org_id: string; app_id: string | null } | undefined;
    /** Set on an operation that honours idempotency keys, when the request has one. */
    idempotencyKey: string | undefined;
  }
}

// Handlers are typed against their operation where they are written; here they are all alike.
type Step = (context: Scope) => Promise<unknown>;
export type AnyHandler = Step | { staged(context: Scope, commit: (step: Step) => Promise<unknown>): Promise<unknown> };

const healthChecks = new Set(['system.health', 'system.ready']);

async function admit(
  services: Services,
  operation: Operation,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  if (operation.audience === 'api') request.caller = await admitKey(services, request, reply, operation);
  else if (operation.audience === 'client') request.caller = await admitClient(services, request, reply, operation);
  else await (healthChecks.has(operation.id) ? admitHealthCheck : admitAnonymous)(services, request, reply);
}

async function contextOf(services: Services, operation: Operation, request: FastifyRequest, reply: FastifyReply) {
  const input = readInput(operation, request);
  const context = { services, ...request.caller, ...input, operation, request, reply, now: services.clock.now() };
  if (operation.audience !== 'api' || operation.needsOrgKey) return context as typeof context & Scope;
  const named = (input.path.app_id ?? input.query.app_id ?? input.body?.app_id) as string | undefined;
  return Object.assign(context, { app: await reachApp(request.caller as KeyScope, named) }) as typeof context & Scope;
}

export const routeOf = ({ method, path }: Operation): { method: string; url: string } => ({
  method,
  url: path.replaceAll(/\{(\w+)\}/g, ':$1'),
});

export function registerOperation(
  http: FastifyInstance,
  services: Services,
  operation: Operation,
  handler: AnyHandler | undefined,
): void {
  const schema = operation.success.content?.['application/json']?.schema ?? {};
  const serialise = (result: unknown): string => JSON.stringify(present(schema, result));
  const auditAction = auditActionOf(operation);

  function run(
    context: Scope,
    beforeCommit?: (transaction: Scope, result: unknown) => Promise<void>,
  ): Promise<unknown> {
    const commit = (step: Step): Promise<unknown> =>
      transact(context, async (transaction) => {
        const result = await step(transaction);
        if (auditAction) await auditRequest(transaction, auditAction, result);
        await beforeCommit?.(transaction, result);
        return result;
      });
    if (!handler) throw new ApiError('HS_NOT_IMPLEMENTED', `This server does not offer ${operation.id}.`);
    if ('staged' in handler) return handler.staged(context, commit);
    return operation.method === 'GET' ? handler(context) : commit(handler);
  }

  async function respond(request: FastifyRequest, reply: FastifyReply): Promise<string> {
    const context = await contextOf(services, operation, request, reply);
    const { body = {} } = context;
    reply.code(operation.successStatus).type('application/json; charset=utf-8');
    const key = operation.takesIdempotencyKey
      ? idempotencyKeyOf(request.headers['idempotency-key'] as string | undefined, body)
      : undefined;
    if (key === undefined) {
      const result = await run(context);
      if (!(result instanceof TextResult)) return serialise(result);
      reply.type(`${result.mediaType}; charset=utf-8`);
      return result.text;
    }
    request.idempotencyKey = key;
    const { response, replayed } = await runOnce(context, key, requestDigest(operation.id, body), async (store) => {
      let text = '';
      await run(context, (transaction, result) => {
        text = serialise(result);
        return store(transaction, text);
      });
      return text;
    });
    if (replayed) reply.header('idempotent-replayed', 'true');
    return response;
  }

  http.route({
    ...routeOf(operation),
    config: { operation },
    bodyLimit: MAX_BODY_BYTES[operation.audience],
    onRequest: (request, reply) => admit(services, operation, request, reply),
    handler: respond,
  });
}
