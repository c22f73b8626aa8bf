import type { ResultOf } from '../../core/contract.ts';
import type { Services } from '../../core/services.ts';

export type Component = ResultOf<'system.status'>['components'][number];

/** The database and, if the server was given one, Redis. */
export async function checkComponents({ db, limiter }: Services): Promise<Component[]> {
  const read = db.selectFrom('settings').select('name').limit(1).execute();
  const [database, redis] = await Promise.all([read.then(Boolean, () => false), limiter.isShared?.()]);
  return Object.entries({ database, redis }).flatMap(([name, works]) =>
    works === undefined ? [] : [{ name, status: works ? 'operational' : 'degraded' }],
  );
}
