// Prometheus metrics, for scrapers that reach a replica directly on a private network.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Worker } from '../background/worker.ts';
import type { Services } from '../core/services.ts';
import { SECOND } from '../core/time.ts';
import { checkComponents } from '../resources/system/components.ts';
import { routeName } from './access-log.ts';

const privateRanges = new Set(['loopback', 'private', 'uniqueLocal', 'carrierGradeNat']);
const forwardingHeaders = ['x-forwarded-for', 'x-real-ip', 'forwarded'];

const isDirectAndPrivate = ({ headers, socket: { remoteAddress } }: FastifyRequest): boolean =>
  !forwardingHeaders.some((name) => name in headers) &&
  remoteAddress !== undefined &&
  privateRanges.has(ipaddr.process(remoteAddress).range());

export function registerMetrics(http: FastifyInstance, services: Services, worker: Worker): void {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });
  const requests = new Counter({
    name: 'pushizo_requests_total',
    help: 'Answered requests.',
    labelNames: ['route', 'status', 'code'],
    registers,
  });
  const durations = new Histogram({
    name: 'pushizo_request_duration_seconds',
    help: 'The time from the start of a request to the end of its answer.',
    labelNames: ['route'],
    registers,
  });
  const replays = new Counter({
    name: 'pushizo_idempotent_replays_total',
    help: 'Requests that got the stored answer of their idempotency key.',
    registers,
  });
  const up = new Gauge({
    name: 'pushizo_component_up',
    help: 'Whether this replica reaches the component.',
    labelNames: ['component'],
    registers,
  });
  const lag = new Gauge({
    name: 'pushizo_background_lag_seconds',
    help: 'How long the oldest due background work has waited. NaN while the database is away.',
    registers,
  });

  http.addHook('onResponse', (request, reply, done) => {
    const route = routeName(request);
    requests.inc({ route, status: reply.statusCode, code: String(reply.getHeader('x-hs-error-code') ?? '') });
    durations.observe({ route }, reply.elapsedTime / SECOND);
    if (reply.hasHeader('idempotent-replayed')) replays.inc();
    done();
  });

  const secondsSince = (time: string | undefined): number =>
    time === undefined ? 0 : Math.max(0, services.clock.ms() - Date.parse(time)) / SECOND;

  http.get('/metrics', async (request, reply) => {
    if (!isDirectAndPrivate(request)) return reply.callNotFound();
    const [components, seconds] = await Promise.all([
      checkComponents(services),
      worker.nextDueAt().then(secondsSince, () => Number.NaN),
    ]);
    for (const { name, status } of components) up.set({ component: name }, Number(status === 'operational'));
    lag.set(seconds);
    return reply.type(register.contentType).send(await register.metrics());
  });
}
