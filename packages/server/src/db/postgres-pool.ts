// Connections to PostgreSQL that fail rather than hang. A database that hangs looks like a slow query, so when nothing
// has come from it for a while a new connection asks it something. If that too goes unanswered, all that waits fails.

import pg from 'pg';
import type { BaseLogger } from 'pino';
import { SetupError } from '../core/errors.ts';
import { DatabaseAway } from './away.ts';

const DEFAULT_POOL_SIZE = 16;
const TICK_MS = 250;
/** Time is counted in ticks, so that a stall of this process is not blamed on the database. */
const TICKS = { untilProbe: 4, untilAway: 20, untilConnectionIsDead: 112 };
const CONNECT_TIMEOUT_MS = 10_000;

/**
 * The timeouts free the locks of a replica that froze. Every query is written for an index, and a prepared statement
 * must not keep the table scan that was cheapest while its table was small.
 */
const SESSION = `set statement_timeout = '25s'; set idle_in_transaction_session_timeout = '25s';
  set default_transaction_isolation = 'read committed'; set enable_seqscan = off; set jit = off`;

/** Connection faults, exhausted resources, a shutdown or timeout, an idle transaction ended, a primary demoted. */
const awayCodes = /^(08(?!P01)|53|57|25P03|25006)/;

export type Client = pg.PoolClient & pg.Client;
export type Log = Pick<BaseLogger, 'warn'>;

function configFor(connectionString: string): pg.PoolConfig {
  if (!URL.canParse(connectionString.replace('@/', '@localhost/')))
    throw new SetupError('The PostgreSQL URL is not valid. Percent-encode any / ? # or @ in its password.');
  const size = new URLSearchParams(connectionString.split('?')[1]).get('pool_size') ?? String(DEFAULT_POOL_SIZE);
  if (!/^\d{1,3}$/.test(size) || Number(size) < 2)
    throw new SetupError('The pool_size in the PostgreSQL URL must be a whole number from 2 to 999.');
  // Counts and sums arrive as text by default, and SQLite gives numbers.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  return {
    connectionString,
    types,
    max: Number(size),
    pipeline: true,
    keepAlive: true,
    fallback_application_name: 'pushizo',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 60_000,
  };
}

export class WatchedPool {
  readonly #config: pg.PoolConfig;
  readonly #pool: pg.Pool;
  readonly #log: Log | undefined;
  readonly #clients = new Map<pg.Client, { unanswered: number; silentTicks: number }>();
  readonly #waiters = new Set<(error: DatabaseAway) => void>();
  readonly #timer = setInterval(() => this.#tick(), TICK_MS).unref();
  #probe: pg.Client | undefined;
  #silentTicks = 0;
  #state: 'starting' | 'up' | 'failing' = 'starting';

  constructor(connectionString: string, log?: Log) {
    this.#config = configFor(connectionString);
    this.#log = log;
    this.#pool = new pg.Pool({ ...this.#config, onConnect: (client) => client.query(SESSION) });
    // A connection that fails also fails its queries. Without these listeners it would end the process.
    this.#pool.on('error', () => {});
    this.#pool.on('connect', (client) => {
      client.on('error', () => {}).once('end', () => this.#clients.delete(client as Client));
      this.#clients.set(client as Client, { unanswered: 0, silentTicks: 0 });
    });
  }

  connect(): Promise<Client> {
    return new Promise((resolve, reject) => {
      if (this.#silentTicks >= TICKS.untilAway) return reject(this.#silence());
      this.#waiters.add(reject);
      this.#pool.connect((error, client) => {
        if (!this.#waiters.delete(reject)) client?.release();
        else if (error) reject(this.#away(error));
        else resolve(client as Client);
      });
    });
  }

  query(client: Client, query: pg.QueryConfig): Promise<pg.QueryResult> {
    const watch = this.#clients.get(client) ?? { unanswered: 0, silentTicks: 0 };
    watch.unanswered++;
    return new Promise((resolve, reject) => {
      client.query(query, (error: Error | null, result) => {
        watch.unanswered--;
        watch.silentTicks = 0;
        if (error && (!(error instanceof pg.DatabaseError) || awayCodes.test(error.code ?? '')))
          return reject(this.#away(error));
        this.#silentTicks = 0;
        if (this.#state === 'failing') this.#log?.warn('The database answers again');
        this.#state = 'up';
        if (error) reject(error);
        else resolve(result);
      });
    });
  }

  async end(): Promise<void> {
    await this.#pool.end();
    clearInterval(this.#timer);
    this.#probe?.connection.stream.destroy();
  }

  #away(cause: Error): DatabaseAway {
    const error = new DatabaseAway(cause);
    if (this.#state !== 'up') return error;
    this.#state = 'failing';
    this.#log?.warn({ reason: error.message }, 'The database is away, so requests get 503');
    return error;
  }

  #silence(): DatabaseAway {
    return this.#away(new Error(`no answer in ${(TICKS.untilAway * TICK_MS) / 1000} seconds`));
  }

  #tick(): void {
    let waiting = this.#waiters.size > 0 || this.#silentTicks >= TICKS.untilAway;
    for (const [client, watch] of this.#clients) {
      if (watch.unanswered === 0) continue;
      waiting = true;
      // The database would have ended the statement by now, so the network has lost this one connection.
      if (++watch.silentTicks >= TICKS.untilConnectionIsDead) client.connection.stream.destroy();
    }
    this.#silentTicks = waiting ? this.#silentTicks + 1 : 0;
    if (this.#silentTicks >= TICKS.untilProbe && !this.#probe) void this.#ask();
    if (this.#silentTicks !== TICKS.untilAway) return;
    const error = this.#silence();
    for (const reject of this.#waiters) reject(error);
    this.#waiters.clear();
    for (const client of this.#clients.keys()) client.connection.stream.destroy();
  }

  async #ask(): Promise<void> {
    const probe = new pg.Client(this.#config).on('error', () => {});
    this.#probe = probe;
    // A refusal such as "too many connections" is an answer too.
    const answered = await probe.connect().then(
      () => true,
      (error) => error instanceof pg.DatabaseError,
    );
    if (answered) this.#silentTicks = 0;
    this.#probe = undefined;
    await probe.end();
  }
}
