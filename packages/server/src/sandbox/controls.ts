import type { Faults } from '@pushizo/faults';
import type { Worker } from '../background/worker.ts';
import { invalid, notFound } from '../core/errors.ts';
import { idFactory } from '../core/ids.ts';
import { appScope, transact } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import { recordReceipt } from '../resources/notifications/receipts.ts';
import { advanceClock } from './clock.ts';
import { type Demo, resetDemo } from './demo.ts';
import { listOutbox } from './outbox.ts';
import type { Controls } from './types.ts';

export function createControls(services: Services, worker: Worker, faults: Faults, demo: Demo): Controls {
  const { db, clock, settings } = services;

  async function reject(id: string, type: 'bounced' | 'token_invalid'): Promise<void> {
    const sent = await db.selectFrom('outbox').select('app_id').where('id', '=', id).executeTakeFirst();
    if (!sent) throw notFound(`delivery ${id} in the outbox`);
    await transact(await appScope(services, db, sent.app_id), (scope) => recordReceipt(scope, id, { type }));
    await worker.drain();
  }

  return {
    faults,
    clock: { now: () => new Date(clock.ms()), advance: (ms) => advanceClock(services, worker, ms) },
    outbox: {
      list: (filter = {}) => worker.drain().then(() => listOutbox(db, filter)),
      bounce: (id) => reject(id, 'bounced'),
      invalidateToken: (id) => reject(id, 'token_invalid'),
    },
    async setPlan(plan_code) {
      if (!Object.hasOwn(settings.plans, plan_code))
        throw invalid('plan', `must be one of ${Object.keys(settings.plans).join(', ')}`);
      await db
        .updateTable('organizations')
        .set({ plan_code, trial_plan_code: null })
        .where('id', '=', demo.app.org_id)
        .execute();
    },
    reset: () =>
      worker.exclusively(async () => {
        faults.clear();
        clock.offsetMs = 0;
        // Ids never go back in time, and the clock just did.
        services.newId = idFactory(clock);
        services.limiter.clear();
        await Promise.all([services.requestLog.flush(), services.meter.save(db)]);
        await resetDemo(services, demo);
      }),
  };
}
