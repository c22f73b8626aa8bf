// The controls over HTTP, routed and validated from api/sandbox.yaml.
import { type FaultRule, FaultRuleError } from '@pushizo/faults';
import { listOperations, sandboxDocument } from '@pushizo/openapi';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { ApiError, forbidden, invalidRequest } from '../core/errors.ts';
import type { Services } from '../core/services.ts';
import { sameSecret } from '../core/signing.ts';
import { admitHealthCheck, bearerToken } from '../http/admission.ts';
import { type RequestInput, readInput } from '../http/input.ts';
import { routeOf } from '../http/route.ts';
import type { Controls } from './types.ts';

const description = sandboxDocument();
// Marked as `api`, their input is as strict as that of /v1.
const operations = listOperations(description).map((operation) => ({ ...operation, audience: 'api' as const }));

function handlersOf({
  clock,
  outbox,
  faults,
  setPlan,
  reset,
}: Controls): Record<string, (input: RequestInput) => unknown> {
  const time = (): object => ({ now: clock.now().toISOString() });
  const rules = (): object => ({ data: faults.list() });
  const ok = (): object => ({ ok: true });
  return {
    'sandbox.getClock': time,
    'sandbox.advanceClock': ({ body }) => clock.advance(Number(body?.ms)).then(time),
    'sandbox.listOutbox': async ({ query }) => ({ data: await outbox.list(query) }),
    'sandbox.bounce': ({ path }) => outbox.bounce(String(path.delivery_id)).then(ok),
    'sandbox.invalidateToken': ({ path }) => outbox.invalidateToken(String(path.delivery_id)).then(ok),
    'sandbox.listFaults': rules,
    'sandbox.addFault': ({ body }) => {
      try {
        faults.add(body as unknown as FaultRule);
      } catch (error) {
        throw error instanceof FaultRuleError ? invalidRequest([error.issue]) : error;
      }
      return rules();
    },
    'sandbox.clearFaults': () => {
      faults.clear();
      return rules();
    },
    'sandbox.setPlan': ({ body }) => setPlan(String(body?.plan)).then(ok),
    'sandbox.reset': () => reset().then(ok),
  };
}

function requireSandboxKey(request: FastifyRequest, apiKey: string): void {
  const { origin } = request.headers;
  if (origin !== undefined && origin !== `http://${request.host}`)
    throw forbidden('A page on another origin cannot control the sandbox.');
  if (!sameSecret(bearerToken(request) ?? '', apiKey)) {
    throw new ApiError('HS_UNAUTHENTICATED', 'The controls take the API key that the sandbox printed.');
  }
}

export function registerControls(http: FastifyInstance, services: Services, controls: Controls, apiKey: string): void {
  const handlers = handlersOf(controls);
  http.register(async (scoped) => {
    scoped.addHook('onRequest', (request, reply) => admitHealthCheck(services, request, reply));
    scoped.get('/_sandbox/openapi.json', async () => description);
    for (const operation of operations) {
      scoped.route({
        ...routeOf(operation),
        onRequest: async (request) => requireSandboxKey(request, apiKey),
        handler: async (request) => handlers[operation.id]?.(readInput(operation, request)),
      });
    }
  });
}
