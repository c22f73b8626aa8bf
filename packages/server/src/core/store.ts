// Reads and writes of rows that belong to an app. Going through these keeps one tenant out of another's data.
import type { SelectQueryBuilder } from 'kysely';
import { insert } from '../db/insert.ts';
import { type NewRow, type Row, type TableName, type Tables, tables } from '../db/schema.ts';
import { notFound } from './errors.ts';
import type { Scope } from './scope.ts';

export type AppTable = {
  [T in TableName]: Row<T> extends { id: string; app_id: string | null } ? T : never;
}[TableName];
type Stamps = 'id' | 'app_id' | 'created_at' | 'updated_at';

// Kysely cannot type a query on a table that is a type parameter, so these pose as one concrete table.
const asAny = (table: AppTable): 'users' => table as 'users';

/** The app's rows of a table, to narrow further. */
export function select<T extends AppTable>({ db, app }: Scope, table: T): SelectQueryBuilder<Tables, T, Row<T>> {
  const name = asAny(table);
  return db.selectFrom(name).selectAll(name).where(`${name}.app_id`, '=', app.id) as never;
}

/** In a transaction, the row stays locked until its end. */
export async function tryFind<T extends AppTable>(scope: Scope, table: T, id: string): Promise<Row<T> | undefined> {
  const query = select(scope, asAny(table)).where('id', '=', id);
  return (await (scope.db.isTransaction ? query.forUpdate() : query).executeTakeFirst()) as Row<T> | undefined;
}

/** Like `tryFind`, with a 404 for a row that is missing or another app's. */
export async function find<T extends AppTable>(scope: Scope, table: T, id: string): Promise<Row<T>> {
  const row = await tryFind(scope, table, id);
  if (!row) throw notFound(`${id} among this app's ${table.replaceAll('_', ' ')}`);
  return row;
}

/** Inserts a row, giving it an id, the app and its timestamps. */
export function create<T extends AppTable>(
  { db, app, now, newId }: Scope,
  table: T,
  idPrefix: string,
  fields: Omit<NewRow<T>, Stamps>,
): Promise<Row<T>> {
  const stamps = { id: newId(idPrefix), app_id: app.id, created_at: now, updated_at: now };
  return insert(db, table, Object.assign({}, fields, stamps) as unknown as NewRow<T>);
}

/** Writes the changes that are not undefined and are columns, so a PATCH body can be passed as it is. */
export async function update<T extends AppTable>(
  { db, now }: Scope,
  table: T,
  row: Row<T>,
  changes: Partial<Row<T>>,
): Promise<Row<T>> {
  const given = Object.entries({ ...changes, updated_at: now });
  const set = Object.fromEntries(given.filter(([name, value]) => value !== undefined && name in tables[table].columns));
  if (Object.keys(set).length > 0)
    await db.updateTable(asAny(table)).set(set).where('id', '=', String(row.id)).execute();
  return { ...row, ...set };
}

export async function remove(scope: Scope, table: AppTable, id: string): Promise<{ ok: true }> {
  await find(scope, table, id);
  await scope.db.deleteFrom(asAny(table)).where('id', '=', id).execute();
  return { ok: true };
}

/** Merges a map key by key; null removes a key. */
export function mergeMap<V>(stored: Record<string, V>, patch: Record<string, V | null> = {}): Record<string, V> {
  const entries = Object.entries({ ...stored, ...patch });
  return Object.fromEntries(entries.filter((entry): entry is [string, V] => entry[1] !== null));
}
