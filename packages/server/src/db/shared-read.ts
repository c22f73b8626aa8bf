import type { Db } from './schema.ts';

type Read<Args, R> = (db: Db, args: Args) => Promise<R[]>;

/** Each server of a process has a database of its own. */
let answers: WeakMap<Db, Map<string, Promise<unknown[]>>> | undefined;
let reads = 0;

export function forgetSharedReads(): void {
  answers = undefined;
}

/**
 * Lets the requests that arrive in one turn of the event loop share the answer to a read. It is no cache: the answer is
 * dropped when the turn or any transaction ends. The rows are shared too, so never change them.
 */
export function sharedRead<Args extends object, R>(read: Read<Args, R>, keyOf: (args: Args) => string): Read<Args, R> {
  const prefix = `${reads++} `;
  return (db, args) => {
    if (db.isTransaction) return read(db, args);
    if (!answers) {
      answers = new WeakMap();
      setImmediate(forgetSharedReads);
    }
    const own = answers.get(db) ?? new Map();
    const key = prefix + keyOf(args);
    if (!own.has(key)) answers.set(db, own.set(key, read(db, args)));
    return own.get(key);
  };
}
