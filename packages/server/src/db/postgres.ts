// Kysely on PostgreSQL. A round trip costs more than a small statement, so concurrent requests share theirs.
import { setImmediate as endOfTurn } from 'node:timers/promises';
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  type PostgresPool,
  type QueryResult,
  SelectQueryNode,
} from 'kysely';
import { Connection, isHot } from './postgres-connection.ts';
import { type Log, WatchedPool } from './postgres-pool.ts';
import type { Hurried } from './prepared.ts';

/** Also the most statements that a slow one can hold up. */
const MAX_IN_CONVOY = 32;

type Connect = () => Promise<Connection>;

/** Sends the statements of one turn of the event loop down one connection. Each is still a transaction of its own. */
class Convoys {
  readonly #connect: Connect;
  #open: { connection: Promise<Connection>; size: number; answered: number } | undefined;

  constructor(connect: Connect) {
    this.#connect = connect;
  }

  async run<R>(query: CompiledQuery): Promise<QueryResult<R>> {
    if (!this.#open || this.#open.size === MAX_IN_CONVOY) {
      const connection = endOfTurn().then(() => {
        if (this.#open?.connection === connection) this.#open = undefined;
        return this.#connect();
      });
      this.#open = { connection, size: 0, answered: 0 };
    }
    const convoy = this.#open;
    convoy.size++;
    const connection = await convoy.connection;
    try {
      return await connection.executeQuery<R>(query);
    } finally {
      if (++convoy.answered === convoy.size) connection.release();
    }
  }
}

/** What Kysely takes for a connection. It holds a real one only from the first statement that cannot join a convoy. */
class Session implements DatabaseConnection {
  readonly #connect: Connect;
  readonly #convoys: Convoys;
  held: Connection | undefined;

  constructor(connect: Connect, convoys: Convoys) {
    this.#connect = connect;
    this.#convoys = convoys;
  }

  async hold(): Promise<Connection> {
    this.held ??= await this.#connect();
    return this.held;
  }

  executeQuery<R>(query: CompiledQuery & Hurried): Promise<QueryResult<R>> {
    if (this.held) return this.held.executeQuery(query);
    // Any other write would make the statements behind it wait for the disk.
    if ((query.hurried || SelectQueryNode.is(query.query)) && isHot(query)) return this.#convoys.run(query);
    return this.hold().then((connection) => connection.executeQuery(query));
  }

  streamQuery(): never {
    throw new Error('Read large results in ranges.');
  }
}

export function postgresDialect(connectionString: string, log?: Log): Dialect {
  const pool = new WatchedPool(connectionString, log);
  const connect = async (): Promise<Connection> => new Connection(pool, await pool.connect());
  const convoys = new Convoys(connect);
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Session(connect, convoys),
    beginTransaction: async (session: Session) => (await session.hold()).begin(),
    commitTransaction: async (session: Session) => session.held?.commit(),
    rollbackTransaction: async (session: Session) => session.held?.rollback(),
    releaseConnection: async (session: Session) => session.held?.release(),
    destroy: () => pool.end(),
  };
  // Only the driver of Kysely's dialect would use its pool.
  return Object.assign(new PostgresDialect({ pool: {} as PostgresPool }), { createDriver: () => driver });
}
