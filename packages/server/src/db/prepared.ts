import type { Compilable, CompiledQuery } from 'kysely';
import { dialectOf } from './dialect.ts';
import type { Db, DialectName } from './schema.ts';

class Placeholder {
  constructor(readonly name: string) {}
}

const placeholders = new Proxy({}, { get: (_target, name: string) => new Placeholder(name) });

/**
 * For hot paths: builds a query once, since building costs more than running it. `build` must only pass each of its
 * arguments on as a whole value, never inspect it.
 */
export function prepared<Args extends object, R>(
  build: (db: Db, args: Args) => Compilable<R>,
): (db: Db, args: Args) => Promise<R[]> {
  const compiled: Partial<Record<DialectName, CompiledQuery<R>>> = {};
  return async (db, args) => {
    const dialect = dialectOf(db);
    compiled[dialect] ??= build(db, placeholders as Args).compile();
    const query = compiled[dialect];
    const parameters = query.parameters.map((value) =>
      value instanceof Placeholder ? args[value.name as keyof Args] : value,
    );
    return (await db.executeQuery<R>({ ...query, parameters })).rows;
  };
}
