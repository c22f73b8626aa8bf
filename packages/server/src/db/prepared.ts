import type { Compilable, CompiledQuery } from 'kysely';
import { dialectOf } from './dialect.ts';
import type { Db, DialectName } from './schema.ts';

class Placeholder {
  constructor(readonly name: string) {}
}

const placeholders = new Proxy({}, { get: (_target, name: string) => new Placeholder(name) });

type Build<Args, R> = (db: Db, args: Args) => Compilable<R>;

function binder<Args extends object, R>(build: Build<Args, R>): (db: Db, args: Args) => CompiledQuery<R> {
  const compiled: Partial<Record<DialectName, CompiledQuery<R>>> = {};
  return (db, args) => {
    const dialect = dialectOf(db);
    compiled[dialect] ??= build(db, placeholders as Args).compile();
    const { sql, query, queryId, parameters } = compiled[dialect];
    const bound = parameters.map((value) => (value instanceof Placeholder ? args[value.name as keyof Args] : value));
    return { sql, query, queryId, parameters: bound };
  };
}

/**
 * For hot paths: builds a query once, since building costs more than running it. `build` must only pass each of its
 * arguments on as a whole value, never inspect it.
 */
export function prepared<Args extends object, R>(build: Build<Args, R>): (db: Db, args: Args) => Promise<R[]> {
  const bind = binder(build);
  return async (db, args) => (await db.executeQuery<R>(bind(db, args))).rows;
}

export interface Hurried {
  /** Outside a transaction, do not wait for the disk. Later transactions see the write, and a kill may undo it. */
  hurried?: boolean;
}

/** Like `prepared`, for a write that tells whether it changed a row. That costs half as much as `returning`. */
export function preparedChange<Args extends object>(
  build: Build<Args, unknown>,
  { hurried }: Hurried = {},
): (db: Db, args: Args) => Promise<boolean> {
  const bind = binder(build);
  return async (db, args) =>
    Boolean((await db.executeQuery(Object.assign(bind(db, args), { hurried }))).numAffectedRows);
}
