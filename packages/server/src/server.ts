import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { jobRunner } from './background/job-runner.ts';
import { Worker } from './background/worker.ts';
import { adminConsole } from './console/index.ts';
import { RequestLog } from './console/request-log.ts';
import { SetupError } from './core/errors.ts';
import { idFactory, newSecret } from './core/ids.ts';
import { createLog } from './core/log.ts';
import type { Services, Settings } from './core/services.ts';
import { Clock } from './core/time.ts';
import { Vault } from './core/vault.ts';
import { openDatabase } from './db/open.ts';
import type { Db } from './db/schema.ts';
import { createHttp } from './http/app.ts';
import { MemoryRateLimiter } from './http/rate-limit.ts';
import { resources } from './resources/index.ts';
import { RequestMeter } from './resources/organization/meter.ts';

async function loadSigningSecret(db: Db): Promise<string> {
  const name = 'signing_secret';
  await db
    .insertInto('settings')
    .values({ name, value: newSecret() })
    .onConflict((c) => c.doNothing())
    .execute();
  return (await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}

/** Opens the database. Commands that only change data stop here. */
export async function openServices(settings: Settings, { durable = true } = {}): Promise<Services> {
  const log = createLog(settings.logLevel ?? 'warn');
  const db = await openDatabase(settings.database, { durable, log });
  const clock = new Clock();
  return {
    settings,
    db,
    clock,
    newId: idFactory(clock),
    limiter: new MemoryRateLimiter(clock),
    log,
    resources: [...resources, adminConsole],
    signingSecret: await loadSigningSecret(db),
    vault: new Vault(settings),
    meter: new RequestMeter(),
    requestLog: new RequestLog(db, clock),
    wake: () => {},
  };
}

export interface Listening {
  url: string;
  worker: Worker;
  /** Finishes the requests and the background work under way, then closes the database. */
  close(): Promise<void>;
}

export interface ListenOptions {
  host: string;
  port: number;
  extend?(http: FastifyInstance, worker: Worker): void;
}

function listenFailure(error: NodeJS.ErrnoException, host: string, port: number): Error {
  if (error.code === 'EADDRINUSE') return new SetupError(`The port ${port} is taken. Choose another with --port.`);
  return error.syscall ? new SetupError(`Cannot listen on ${host}, port ${port}: ${error.message}`) : error;
}

export async function listen(services: Services, { host, port, extend }: ListenOptions): Promise<Listening> {
  const jobs = services.resources.flatMap((resource) => resource.jobs ?? []);
  const tasks = services.resources
    .flatMap((resource) => resource.tasks ?? [])
    .map((task) => (typeof task === 'function' ? task() : task));
  const worker = new Worker(services, [jobRunner(jobs), ...tasks]);
  services.wake = () => worker.wake();
  const http = createHttp(services, (instance) => extend?.(instance, worker));
  const { redis } = services.settings;
  if (redis) {
    const { RedisRateLimiter } = await import('./http/redis-limiter.ts');
    services.limiter = await RedisRateLimiter.open(redis, services.limiter, services.log);
  }
  await http.listen({ host, port }).catch((error) => {
    services.limiter.close?.();
    throw listenFailure(error, host, port);
  });
  worker.start();
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(http.server.address() as AddressInfo).port}`,
    worker,
    async close() {
      await http.close();
      services.limiter.close?.();
      await worker.stop();
      await services.meter.save(services.db).catch((err) => services.log.error({ err }, 'Request counts were lost'));
      await services.db.destroy();
    },
  };
}
