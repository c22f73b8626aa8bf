import { sql } from 'kysely';
import type { Tally } from './columns.ts';
import { dialectOf } from './dialect.ts';
import type { Db } from './schema.ts';

const upsert = (into: string, rows: string): string =>
  `insert into ${into} (app_id, slot, total) ${rows}
    on conflict (app_id, slot) do update set total = ${into}.total + excluded.total;`;

function sqliteTriggers(into: string, { of: table, column, value }: Tally): string[] {
  const counted = (row: string): string => `(${row}.${column} = '${value}')`;
  const trigger = (name: string, event: string, row: string, change: string): string =>
    `create trigger ${into}_${name} after ${event} on ${table} when ${change} <> 0
      begin ${upsert(into, `values (${row}.app_id, 0, ${change})`)} end`;
  return [
    trigger('insert', 'insert', 'new', counted('new')),
    trigger('delete', 'delete', 'old', `-${counted('old')}`),
    trigger('update', `update of ${column}`, 'new', `${counted('new')} - ${counted('old')}`),
  ];
}

/** Each connection writes to a slot of its own, so that concurrent transactions rarely wait for one row. */
function postgresTriggers(into: string, { of: table, column, value }: Tally): string[] {
  const slot = 'pg_backend_pid() % 64';
  const counted = (row: string): string => `(${row}.${column} = '${value}')`;
  const trigger = (name: string, event: string, each: string, rows: string): string[] => [
    `create function ${into}_${name}() returns trigger language plpgsql
      as $$ begin ${upsert(into, rows)} return null; end $$`,
    `create trigger ${into}_${name} after ${event} on ${table} ${each} execute function ${into}_${name}()`,
  ];
  const inBulk = (event: string, side: string, sign: string): string[] =>
    trigger(
      event,
      event,
      `referencing ${side} table as changed for each statement`,
      `select app_id, ${slot}, ${sign}count(*) from changed where ${counted('changed')} group by app_id`,
    );
  return [
    ...inBulk('insert', 'new', '+'),
    ...inBulk('delete', 'old', '-'),
    ...trigger(
      'update',
      `update of ${column}`,
      `for each row when (${counted('new')} <> ${counted('old')})`,
      `values (new.app_id, ${slot}, ${counted('new')}::int - ${counted('old')}::int)`,
    ),
  ];
}

export async function createTally(db: Db, into: string, tally: Tally): Promise<void> {
  const triggers = dialectOf(db) === 'postgres' ? postgresTriggers : sqliteTriggers;
  for (const statement of triggers(into, tally)) await sql.raw(statement).execute(db);
}
