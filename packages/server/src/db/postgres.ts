import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  PostgresDriver,
  type QueryResult,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import pg from 'pg';
import { encode, type RowDecoder, rowDecoder } from './codec.ts';

const decoders = new LRUCache<string, RowDecoder, CompiledQuery>({
  max: 1000,
  memoMethod: (_sql, _stale, { context }) => rowDecoder(context),
});

class CodecDriver extends PostgresDriver {
  readonly #wrapped = new WeakSet<DatabaseConnection>();

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    if (this.#wrapped.has(connection)) return connection;
    this.#wrapped.add(connection);
    const execute = connection.executeQuery.bind(connection);
    connection.executeQuery = async <R>(query: CompiledQuery): Promise<QueryResult<R>> => {
      const result = await execute<Record<string, unknown>>({ ...query, parameters: query.parameters.map(encode) });
      if (result.rows.length > 0) result.rows.forEach(decoders.memo(query.sql, { context: query }));
      return result as QueryResult<R>;
    };
    return connection;
  }
}

export function postgresDialect(connectionString: string): Dialect {
  // Counts and sums arrive as text by default, and SQLite gives numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const pool = new pg.Pool({ connectionString, types });
  // The pool drops an idle connection that fails; without a listener the process would end.
  pool.on('error', () => {});
  return Object.assign(new PostgresDialect({ pool }), { createDriver: (): Driver => new CodecDriver({ pool }) });
}
