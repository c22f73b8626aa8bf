// The floor: the rows that one send leaves, inserted by prepared statements with nothing else around them.
import Libsql from 'libsql';
import pg from 'pg';
import { throughput } from '../support/measure.ts';

export type Read = (sql: string) => Promise<Record<string, unknown>[]>;
export type Load = { concurrency: number; ms: number };

interface Insert {
  name: string;
  text: string;
  values(id: string): unknown[];
}

const TABLES = ['idempotency_keys', 'messages', 'deliveries', 'outbox'];
const unique = new Set(['id', 'key', 'message_id']);
let made = 0;
const nextId = (): string => String(made++).padStart(30, '0');

/** Copies the rows of a real send. */
export function insertsLike(read: Read, placeholder: (position: number) => string): Promise<Insert[]> {
  return Promise.all(
    TABLES.map(async (name) => {
      const [row = {}] = await read(`select * from ${name} limit 1`);
      const fields = Object.entries(row).filter(([, value]) => value !== null);
      const columns = fields.map(([column]) => `"${column}"`);
      return {
        name,
        text: `insert into ${name} (${columns}) values (${fields.map((_, index) => placeholder(index + 1))})`,
        values: (id: string) => fields.map(([column, value]) => (unique.has(column) ? id : value)),
      };
    }),
  );
}

/** One transaction for each send. */
export async function postgresFloor(url: string, inserts: Insert[], load: Load): Promise<number> {
  const pool = new pg.Pool({ connectionString: url, max: 16 });
  const connections = await Promise.all(Array.from({ length: 16 }, () => pool.connect()));
  for (const connection of connections) connection.release();
  const send = async (): Promise<void> => {
    const [client, id] = [await pool.connect(), nextId()];
    await client.query('begin');
    for (const { name, text, values } of inserts) await client.query({ name, text, values: values(id) });
    await client.query('commit');
    client.release();
  };
  return throughput(send, load).finally(() => pool.end());
}

/** Concurrent sends share one durable commit, as they do in the server. */
export async function sqliteFloor(file: string, inserts: Insert[], { concurrency, ms }: Load): Promise<number> {
  const db = new Libsql(file);
  db.exec('pragma synchronous = full');
  const statements = inserts.map(({ text, values }) => ({ statement: db.prepare(text), values }));
  const group = db.transaction(() => {
    for (const id of Array.from({ length: concurrency }, nextId))
      for (const { statement, values } of statements) statement.run(values(id));
  });
  return concurrency * (await throughput(group, { ms }).finally(() => db.close()));
}
