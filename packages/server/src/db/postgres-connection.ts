// One connection, in few round trips: what needs no answer travels with the next statement that does.
import { type CompiledQuery, InsertQueryNode, type QueryResult, ValuesNode } from 'kysely';
import { LRUCache } from 'lru-cache';
import type pg from 'pg';
import { DatabaseAway } from './away.ts';
import { encode, type RowDecoder, rowDecoder } from './codec.ts';
import type { Client, WatchedPool } from './postgres-pool.ts';
import type { Hurried } from './prepared.ts';

const MAX_UNANSWERED_INSERTS = 8;
/** A connection is replaced once it holds this many, since PostgreSQL keeps each one's plan. */
const MAX_PREPARED_STATEMENTS = 400;
const WITHOUT_WAITING_FOR_DISK = ` returning set_config('synchronous_commit', 'off', true)`;

interface Statement {
  firstSeenAs: CompiledQuery['query'];
  /** Given once a compiled query is run again, as those of hot paths are. Others are planned for their values. */
  name?: string;
  decode?: RowDecoder;
}

const statements = new LRUCache<string, Statement>({ max: 1000 });
const preparedOn = new WeakMap<Client, Set<string>>();
let namesGiven = 0;

function statementOf({ sql, query }: CompiledQuery): Statement {
  const known = statements.get(sql);
  if (!known) {
    const statement = { firstSeenAs: query };
    statements.set(sql, statement);
    return statement;
  }
  if (known.firstSeenAs === query) known.name ??= `s${namesGiven++}`;
  else if (!known.name) known.firstSeenAs = query;
  return known;
}

export const isHot = ({ sql }: CompiledQuery): boolean => statements.peek(sql)?.name !== undefined;

/** The number of rows of an insert that, unless it fails, writes them all and returns nothing. */
function foregoneRowCount({ query }: CompiledQuery): number | undefined {
  if (!InsertQueryNode.is(query) || query.returning || !query.values || !ValuesNode.is(query.values)) return undefined;
  return query.onConflict?.doNothing || query.onConflict?.updateWhere ? undefined : query.values.values.length;
}

export class Connection {
  readonly #pool: WatchedPool;
  readonly #client: Client;
  readonly #prepared: Set<string>;
  #inTransaction = false;
  #corked = false;
  #broken = false;
  #unanswered = 0;
  /** The failure of a statement that nobody waited for. The next one that is waited for throws it. */
  #failure: unknown;

  constructor(pool: WatchedPool, client: Client) {
    this.#pool = pool;
    this.#client = client;
    this.#prepared = preparedOn.get(client) ?? new Set();
    preparedOn.set(client, this.#prepared);
  }

  async executeQuery<R>(query: CompiledQuery & Hurried): Promise<QueryResult<R>> {
    const statement = statementOf(query);
    const hurried = query.hurried && !this.#inTransaction;
    const name = statement.name && (hurried ? `${statement.name}h` : statement.name);
    const text = hurried ? query.sql + WITHOUT_WAITING_FOR_DISK : query.sql;
    const message = { name, text, values: query.parameters.map(encode) };
    if (name) this.#prepared.add(name);
    const count = this.#inTransaction ? foregoneRowCount(query) : undefined;
    if (count !== undefined && this.#unanswered < MAX_UNANSWERED_INSERTS) {
      this.#post(message);
      return { rows: [], numAffectedRows: BigInt(count) };
    }
    const { command, rowCount, rows } = await this.#ask(message);
    if (rows.length > 0) {
      statement.decode ??= rowDecoder(query);
      rows.forEach(statement.decode);
    }
    return { rows, numAffectedRows: command === 'SELECT' || rowCount === null ? undefined : BigInt(rowCount) };
  }

  begin(): void {
    this.#inTransaction = true;
    this.#post({ text: 'begin' });
  }

  async commit(): Promise<void> {
    const { command } = await this.#ask({ text: 'commit' });
    if (command !== 'COMMIT') throw new Error('The transaction was rolled back, because a statement in it failed.');
    this.#inTransaction = false;
  }

  /** Never throws, so that the caller sees what made the transaction fail. */
  async rollback(): Promise<void> {
    this.#failure = undefined;
    await this.#send({ text: 'rollback' }).catch(() => {
      this.#broken = true;
    });
    this.#failure = undefined;
    this.#inTransaction = false;
  }

  release(): void {
    this.#client.release(this.#broken || this.#prepared.size > MAX_PREPARED_STATEMENTS);
  }

  /** Statements that follow each other without a pause share one write. */
  #send(message: pg.QueryConfig): Promise<pg.QueryResult> {
    if (!this.#corked) {
      const { stream } = this.#client.connection;
      this.#corked = true;
      stream.cork();
      process.nextTick(() => {
        this.#corked = false;
        stream.uncork();
      });
    }
    return this.#pool.query(this.#client, message);
  }

  #post(message: pg.QueryConfig): void {
    this.#unanswered++;
    this.#send(message).catch((error) => {
      this.#failure ??= error;
    });
  }

  async #ask(message: pg.QueryConfig): Promise<pg.QueryResult> {
    try {
      const result = await this.#send(message);
      if (this.#failure) throw this.#failure;
      return result;
    } catch (error) {
      if (error instanceof DatabaseAway) this.#broken = true;
      throw this.#failure ?? error;
    } finally {
      this.#unanswered = 0;
    }
  }
}
