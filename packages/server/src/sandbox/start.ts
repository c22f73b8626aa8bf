import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Faults } from '@pushizo/faults';
import type { FastifyInstance } from 'fastify';
import { plansWith } from '../core/plans.ts';
import type { Services } from '../core/services.ts';
import { checkVaultKey } from '../core/vault.ts';
import { listen, openServices } from '../server.ts';
import { restoreClock } from './clock.ts';
import { createControls } from './controls.ts';
import { prepareDemo } from './demo.ts';
import { demoKeyFor, keepDemoKey } from './demo-key.ts';
import { registerControls } from './routes.ts';
import type { Sandbox, ServerOptions } from './types.ts';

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
  const { plan, port = 0, database = join(scratch ?? '', 'sandbox.db') } = options;
  const plans = plansWith(options.plans);
  const removeScratch = (): void => void (scratch && rmSync(scratch, { recursive: true, force: true }));
  const services = await openServices({ ...options, mode: 'dev', database, plans }, { durable: !scratch });
  try {
    adjust?.(services);
    const apiKey = demoKeyFor(database);
    await restoreClock(services);
    const demo = await prepareDemo(services, apiKey, plan);
    if (!scratch) await checkVaultKey(services);
    keepDemoKey(database, apiKey);
    const faults = new Faults();
    const { url, worker, close } = await listen(services, {
      host: '127.0.0.1',
      port,
      extend(http, worker) {
        interceptWith(faults, http);
        registerControls(http, services, createControls(services, worker, faults, demo), apiKey);
      },
    });
    return {
      url,
      apiKey,
      appId: demo.app.id,
      sdkSecret: demo.app.sdk_secret,
      ...createControls(services, worker, faults, demo),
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
