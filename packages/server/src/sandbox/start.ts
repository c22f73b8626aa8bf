import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Faults } from '@pushizo/faults';
import type { FastifyInstance } from 'fastify';
import { defaultPlans, type Plans } from '../core/plans.ts';
import type { Services } from '../core/services.ts';
import { checkVaultKey } from '../core/vault.ts';
import { listen, openServices } from '../server.ts';
import { advanceClock } from './clock.ts';
import { prepareDemo } from './demo.ts';
import { demoKeyFor, keepDemoKey } from './demo-key.ts';
import { listOutbox, type OutboxEntry, type OutboxFilter } from './outbox.ts';

export interface ServerOptions {
  /** The demo organization's plan. The default is `enterprise`. */
  plan?: string;
  /** Replaces the plan's rate limit. */
  apiRps?: number;
  /** A SQLite path or a PostgreSQL URL. The default is a throw-away file. */
  database?: string;
  /** The default is any free port. */
  port?: number;
  plans?: Plans;
  /** Webhooks go only to loopback, and no name is resolved. Deliveries to any other URL fail without a connection. */
  webhooksLoopbackOnly?: boolean;
  /** Encrypts stored secrets. The default is PUSHIZO_SECRET_KEY, or else a private file beside the database. */
  secretKey?: string;
  /** The addresses and ranges of the proxies in front. By default X-Forwarded-For is ignored. */
  trustProxy?: string[];
}

export interface Sandbox {
  url: string;
  /** An organization-wide admin key. */
  apiKey: string;
  appId: string;
  clock: {
    now(): Date;
    /** Moves the server's one clock, and runs what fell due. */
    advance(ms: number): Promise<void>;
  };
  outbox: {
    /** Finishes the sends that are due, then lists what each recipient got, oldest first. */
    list(filter?: OutboxFilter): Promise<OutboxEntry[]>;
  };
  faults: Pick<Faults, 'add' | 'list' | 'clear'>;
  close(): Promise<void>;
}

function interceptWith(faults: Faults, http: FastifyInstance): void {
  http.addHook('onRequest', (request, reply, done) => {
    const { operation } = request.routeOptions.config;
    if (operation) faults.intercept(operation.id, request.raw, reply.raw, done);
    else done();
  });
}

/** `adjust` sees the services before the server listens. The package's own tests use it to look inside. */
export async function startSandbox(options: ServerOptions, adjust?: (services: Services) => void): Promise<Sandbox> {
  const scratch = options.database === undefined ? mkdtempSync(join(tmpdir(), 'pushizo-')) : undefined;
  const { plan, plans = defaultPlans, port = 0, database = join(scratch ?? '', 'sandbox.db') } = options;
  const removeScratch = (): void => void (scratch && rmSync(scratch, { recursive: true, force: true }));
  const services = await openServices({ ...options, mode: 'dev', database, plans }, { durable: !scratch });
  try {
    adjust?.(services);
    const apiKey = demoKeyFor(database);
    const appId = await prepareDemo(services, apiKey, plan);
    if (!scratch) await checkVaultKey(services);
    keepDemoKey(database, apiKey);
    const faults = new Faults();
    const extend = (http: FastifyInstance): void => interceptWith(faults, http);
    const { url, worker, close } = await listen(services, { host: '127.0.0.1', port, extend });
    return {
      url,
      apiKey,
      appId,
      faults,
      clock: { now: () => new Date(services.clock.ms()), advance: (ms) => advanceClock(services.clock, worker, ms) },
      outbox: { list: (filter = {}) => worker.drain().then(() => listOutbox(services.db, filter)) },
      close() {
        faults.clear();
        return close().finally(removeScratch);
      },
    };
  } catch (error) {
    await services.db.destroy();
    removeScratch();
    throw error;
  }
}
