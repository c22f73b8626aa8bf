import type Libsql from 'libsql';

interface Group {
  durable: Promise<void>;
  settle(error?: unknown): void;
}

/**
 * Runs SQLite transactions one at a time, as savepoints of a shared transaction that commits once for each turn of the
 * event loop. Many requests then share one fsync, and none is told of success before it.
 */
export class GroupCommit {
  readonly #connection: Libsql.Database;
  readonly #savepoint: Libsql.Statement;
  readonly #release: Libsql.Statement;
  readonly #waiting: (() => void)[] = [];
  #busy = false;
  #group: Group | undefined;

  constructor(connection: Libsql.Database) {
    this.#connection = connection;
    this.#savepoint = connection.prepare('savepoint work');
    this.#release = connection.prepare('release work');
  }

  async begin(): Promise<void> {
    await this.#lock();
    try {
      this.#group ??= this.#open();
      this.#savepoint.get([]);
    } catch (error) {
      this.#unlock();
      throw error;
    }
  }

  /** Runs one statement, which is atomic without a savepoint. */
  async single<T>(statement: () => T): Promise<{ result: T; durable: Promise<void> }> {
    await this.#lock();
    try {
      this.#group ??= this.#open();
      return { result: statement(), durable: this.#group.durable };
    } catch (error) {
      if (!this.#connection.inTransaction) this.#abandon(error);
      throw error;
    } finally {
      this.#unlock();
    }
  }

  /** Resolves once the work is on disk. */
  commit(): Promise<void> | undefined {
    const group = this.#group;
    this.#end(() => this.#release.get([]));
    return group?.durable;
  }

  rollback(): void {
    this.#end(() => this.#connection.exec('rollback to work; release work'));
  }

  /** Resolves once nothing is left to commit. */
  async idle(): Promise<void> {
    while (this.#group) await this.#group.durable.catch(() => {});
  }

  #end(step: () => void): void {
    try {
      step();
    } catch (error) {
      // A full disk, for one, undoes the shared transaction, and so the work of the whole group.
      this.#abandon(error);
    }
    this.#unlock();
  }

  #open(): Group {
    this.#connection.exec('begin immediate');
    let settle: Group['settle'] = () => {};
    const durable = new Promise<void>((resolve, reject) => {
      settle = (error) => (error ? reject(error) : resolve());
    });
    durable.catch(() => {});
    setImmediate(() => this.#flush());
    return { durable, settle };
  }

  async #flush(): Promise<void> {
    await this.#lock();
    this.#end(() => {
      if (this.#group) this.#connection.exec('commit');
      this.#group?.settle();
      this.#group = undefined;
    });
  }

  #abandon(error: unknown): void {
    this.#group?.settle(error);
    this.#group = undefined;
    if (this.#connection.inTransaction) this.#connection.exec('rollback');
  }

  #lock(): Promise<void> | undefined {
    if (this.#busy) return new Promise((resolve) => this.#waiting.push(resolve));
    this.#busy = true;
    return undefined;
  }

  #unlock(): void {
    const next = this.#waiting.shift();
    if (next) next();
    else this.#busy = false;
  }
}
