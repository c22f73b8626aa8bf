import { sql } from 'kysely';
import { ApiError } from './errors.ts';
import type { Scope } from './scope.ts';

/** For background work, which has nobody to refuse: gives a refusal back, and undoes only what `work` wrote. */
export async function attempt<T>(scope: Scope, work: (scope: Scope) => Promise<T>): Promise<T | ApiError> {
  await sql`savepoint attempt`.execute(scope.db);
  const result = await orRefusal(() => work(scope));
  if (result instanceof ApiError) await sql`rollback to savepoint attempt`.execute(scope.db);
  await sql`release savepoint attempt`.execute(scope.db);
  return result;
}

/** Like `attempt`, for work that writes nothing. */
export async function orRefusal<T>(work: () => T | Promise<T>): Promise<T | ApiError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ApiError) return error;
    throw error;
  }
}
