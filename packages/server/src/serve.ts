// The server proper: real data, and none of the sandbox's controls.
import { SetupError } from './core/errors.ts';
import type { Services, Settings } from './core/services.ts';
import { checkVaultKey } from './core/vault.ts';
import { registerMetrics } from './http/metrics.ts';
import { demoAppId } from './sandbox/demo.ts';
import { type Listening, listen, openServices } from './server.ts';

export type ServeOptions = Omit<Settings, 'mode'> & { host: string; port: number };

async function checkPlansInUse({ db, settings, clock }: Services): Promise<void> {
  for (const org of await db.selectFrom('organizations').selectAll().execute()) {
    const codes = [org.plan_code, (org.trial_ends_at ?? '') > clock.now() ? org.trial_plan_code : null];
    const unknown = codes.find((code) => code !== null && !Object.hasOwn(settings.plans, code));
    if (unknown)
      throw new SetupError(`The organization ${org.slug} is on the plan "${unknown}". Define it with --plans.`);
  }
}

export async function startServing({ host, port, ...settings }: ServeOptions): Promise<Listening> {
  const services = await openServices({ ...settings, mode: 'serve' });
  try {
    if (await demoAppId(services.db))
      throw new SetupError("The database is a sandbox's, with demo data and a known key. Give serve one of its own.");
    await checkPlansInUse(services);
    await checkVaultKey(services);
    return await listen(services, { host, port, extend: (http, worker) => registerMetrics(http, services, worker) });
  } catch (error) {
    await services.db.destroy();
    throw error;
  }
}
