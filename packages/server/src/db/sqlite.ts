import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SelectQueryNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { encode, type RowDecoder, rowDecoder } from './codec.ts';
import { GroupCommit } from './group-commit.ts';
import type { Hurried } from './prepared.ts';

type RowBuilder = (values: unknown[]) => object;

/** libsql hands over arrays faster than objects, for which it makes each column's name anew. */
const rowBuilder =
  (names: string[], decode: RowDecoder): RowBuilder =>
  (values) => {
    const row: Record<string, unknown> = {};
    for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index];
    decode(row);
    return row;
  };

/** One open file, with its prepared statements. */
class Handle {
  readonly file: Libsql.Database;
  readonly #statements = new LRUCache<string, { statement: Libsql.Statement; toRow?: RowBuilder }>({ max: 1000 });

  constructor(path: string, durable: boolean) {
    this.file = new Libsql(path);
    this.file.exec(`pragma busy_timeout = 10000; pragma synchronous = ${durable ? 'full' : 'off'};
      pragma journal_mode = wal; pragma cache_size = -32000; pragma temp_store = memory;
      pragma wal_autocheckpoint = 4000`);
  }

  execute<R>(query: CompiledQuery): QueryResult<R> {
    let entry = this.#statements.get(query.sql);
    if (!entry) {
      const statement = this.file.prepare(query.sql);
      const names = statement.columns().map(({ name }) => name);
      entry =
        names.length > 0 ? { statement: statement.raw(), toRow: rowBuilder(names, rowDecoder(query)) } : { statement };
      this.#statements.set(query.sql, entry);
    }
    const parameters = query.parameters.map(encode);
    if (!entry.toRow) return { rows: [], numAffectedRows: BigInt(entry.statement.run(parameters).changes) };
    return { rows: (entry.statement.all(parameters) as unknown[][]).map(entry.toRow) as R[] };
  }
}

/** Reads outside a transaction use a handle of their own, so that they see only what is committed. */
class Connection implements DatabaseConnection {
  inTransaction = false;

  constructor(
    readonly reader: Handle,
    readonly writer: Handle,
    readonly commits: GroupCommit,
  ) {}

  async executeQuery<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (this.inTransaction) return this.writer.execute(query);
    if (SelectQueryNode.is(query.query)) return this.reader.execute(query);
    const { result, durable } = await this.commits.single(() => this.writer.execute<R>(query));
    if (!(query as Hurried).hurried) await durable;
    return result;
  }

  streamQuery(): never {
    throw new Error('Read large results in batches by key; a stream would pin the write-ahead log.');
  }
}

function createDriver(path: string, durable: boolean): Driver {
  const writer = new Handle(path, durable);
  const reader = new Handle(path, durable);
  const commits = new GroupCommit(writer.file);
  return {
    init: async () => {},
    acquireConnection: async () => new Connection(reader, writer, commits),
    releaseConnection: async () => {},
    async beginTransaction(connection: Connection) {
      await commits.begin();
      connection.inTransaction = true;
    },
    async commitTransaction(connection: Connection) {
      connection.inTransaction = false;
      await commits.commit();
    },
    async rollbackTransaction(connection: Connection) {
      if (connection.inTransaction) commits.rollback();
      connection.inTransaction = false;
    },
    async destroy() {
      await commits.idle();
      reader.file.close();
      writer.file.exec('pragma wal_checkpoint(truncate)');
      writer.file.close();
    },
  };
}

/** SQLite has one writer at a time, so the row locks that PostgreSQL needs are left out. */
class LockFreeCompiler extends SqliteQueryCompiler {
  protected override visitSelectQuery(node: SelectQueryNode): void {
    super.visitSelectQuery({ ...node, endModifiers: undefined });
  }
}

class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(path: string, durable: boolean): Dialect {
  return {
    createDriver: () => createDriver(path, durable),
    createQueryCompiler: () => new LockFreeCompiler(),
    createAdapter: () => new TransactionalAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
