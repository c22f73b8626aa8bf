// Decides whether a request gets in, before its body is read: who calls, how often, and with what right.
import type { Operation } from '@pushizo/openapi';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ApiError, forbidden, invalid, notFound } from '../core/errors.ts';
import { appScope, loadApp, type OrgScope, orgScope, type Scope } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import type { Row } from '../db/schema.ts';
import { findUsableKey } from '../resources/api-keys/keys.ts';
import { allowOrigin } from '../resources/client/cors.ts';
import { planOf, requireFeature } from '../resources/organization/plan.ts';
import { type Bucket, type Draw, resetSeconds } from './rate-limit.ts';

export type KeyScope = OrgScope & { key: Row<'api_keys'> };

const liveConfiguration = /^(apps|channels|identityKeys|webhooks)\./;

const addressBucket = (ip: string): Bucket => ({ name: `ip ${ip}`, capacity: 400, refillPerSecond: 200 });
const clientBucket = (ip: string): Bucket => ({ name: `client ${ip}`, capacity: 120, refillPerSecond: 60 });

/** Headers go on the raw response, so that scripted faults keep them. */
async function draw(services: Services, reply: FastifyReply, bucket: Bucket): Promise<Draw> {
  const drawn = await services.limiter.take(bucket);
  reply.raw.setHeader('x-ratelimit-limit', bucket.capacity);
  reply.raw.setHeader('x-ratelimit-remaining', Math.floor(drawn.tokens));
  reply.raw.setHeader('x-ratelimit-reset', resetSeconds(bucket, drawn));
  return drawn;
}

async function limit(services: Services, reply: FastifyReply, bucket: Bucket, operation?: Operation): Promise<void> {
  const drawn = await draw(services, reply, bucket);
  if (!drawn.allowed) {
    const seconds = resetSeconds(bucket, drawn);
    throw new ApiError('HS_RATE_LIMITED', `Too many requests. Retry in ${seconds} s.`, {
      retry_after_seconds: seconds,
    });
  }
  if (!operation?.rateLimit) return;
  const { requests, seconds } = operation.rateLimit;
  const name = `${bucket.name} ${operation.id}`;
  await limit(services, reply, { name, capacity: requests, refillPerSecond: requests / seconds });
}

/** Counts a request that needs no key against its address. */
export const admitAnonymous = (services: Services, request: FastifyRequest, reply: FastifyReply): Promise<void> =>
  limit(services, reply, addressBucket(request.ip));

/** Health checks carry the headers, but are never refused. */
export async function admitHealthCheck(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<void> {
  await draw(services, reply, addressBucket(request.ip));
}

export function requireActive({ org }: OrgScope): void {
  if (org.status !== 'active') throw forbidden(`The organization is ${org.status}.`);
}

export async function admitClient(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
  operation: Operation,
): Promise<Scope> {
  allowOrigin(request, reply);
  await limit(services, reply, clientBucket(request.ip), operation);
  const { app_id } = request.params as { app_id: string };
  if (app_id.includes('\0') || !(await loadApp(services.db, app_id))) throw notFound(`app ${app_id}`);
  const scope = await appScope(services, services.db, app_id);
  request.tenant = { org_id: scope.org.id, app_id };
  allowOrigin(request, reply, scope.app);
  requireActive(scope);
  return scope;
}

export const bearerToken = ({ headers }: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** The request's API key, with its organization. */
export async function identify(services: Services, request: FastifyRequest): Promise<KeyScope> {
  const secret = bearerToken(request);
  const key = secret && (await findUsableKey(services, secret, request.ip));
  if (!key) {
    const cause = secret
      ? 'The API key is unknown, expired, revoked, or not allowed from this address.'
      : 'Send an API key in the header "Authorization: Bearer <key>".';
    throw new ApiError('HS_UNAUTHENTICATED', cause);
  }
  return { key, ...(await orgScope(services, services.db, key.org_id, key.test)) };
}

/** Checks the API key, draws on its bucket and, given an operation, checks its right to it. */
export async function admitKey(
  services: Services,
  request: FastifyRequest,
  reply: FastifyReply,
  operation?: Operation,
): Promise<KeyScope> {
  const scope = await identify(services, request).catch(async (error) => {
    // A fault of the server's is not refused as too many requests, but its answer too has the headers.
    await (error instanceof ApiError ? admitAnonymous : admitHealthCheck)(services, request, reply);
    throw error;
  });
  const { key } = scope;
  request.tenant = { org_id: key.org_id, app_id: key.app_id };
  const rate = services.settings.apiRps ?? planOf(scope).api_rps;
  await limit(services, reply, { name: `key ${key.id}`, capacity: rate, refillPerSecond: rate }, operation);
  services.meter.count(key, scope.now);
  requireActive(scope);
  if (!operation) return scope;
  if (!key.scopes.some((held) => held === 'admin' || operation.scopes.includes(held))) {
    throw forbidden(`The API key needs the scope ${operation.scopes.join(' or ')}.`);
  }
  if (operation.needsOrgKey && key.app_id !== null) throw forbidden('This needs an organization-wide API key.');
  if (key.test && operation.method !== 'GET' && liveConfiguration.test(operation.id))
    throw forbidden(`${operation.id} affects live traffic, and so needs a live API key.`);
  if (operation.planFeature) requireFeature(scope, operation.planFeature);
  return scope;
}

/** The app that a request names, or else its key's own. One out of the key's reach looks like one that does not exist. */
export async function reachApp({ db, key }: KeyScope, named: string | undefined): Promise<Row<'apps'>> {
  const id = named ?? key.app_id;
  if (id === null) throw invalid('app_id', 'is required with an organization-wide API key');
  const app = (key.app_id ?? id) === id ? await loadApp(db, id) : undefined;
  if (app?.org_id !== key.org_id) throw notFound(`app ${id}`);
  return app;
}
