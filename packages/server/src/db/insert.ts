import type { CompiledQuery } from 'kysely';
import { LRUCache } from 'lru-cache';
import { dialectOf } from './dialect.ts';
import { type Db, type NewRow, type Row, type TableName, tables } from './schema.ts';

const MAX_ROWS_IN_STATEMENT = 128;
const statements = new LRUCache<string, CompiledQuery>({ max: 300 });

function statementFor(db: Db, table: TableName, columns: string[], count: number, skip: boolean): CompiledQuery {
  const key = `${dialectOf(db)} ${table} ${count} ${skip} ${columns}`;
  let statement = statements.get(key);
  if (!statement) {
    const blank = Object.fromEntries(columns.map((column) => [column, '']));
    const query = db.insertInto(table).values(Array(count).fill(blank));
    statement = (skip ? query.onConflict((conflict) => conflict.doNothing()) : query).compile();
    statements.set(key, statement);
  }
  return statement;
}

/** Inserts any number of rows. Statements hold a power of two of them, so that few need preparing. */
export async function insertAll<T extends TableName>(
  db: Db,
  table: T,
  rows: NewRow<T>[],
  { skipDuplicates = false } = {},
): Promise<void> {
  // Binding a value costs more than storing it, so a column that is null in every row is left out.
  const columns = Object.keys(tables[table].columns).filter((column) =>
    rows.some((row) => (row as Record<string, unknown>)[column] != null),
  );
  for (let done = 0; done < rows.length; ) {
    const count = Math.min(MAX_ROWS_IN_STATEMENT, 2 ** Math.floor(Math.log2(rows.length - done)));
    const parameters: unknown[] = [];
    for (const row of rows.slice(done, done + count) as Record<string, unknown>[]) {
      for (const column of columns) parameters.push(row[column] ?? null);
    }
    await db.executeQuery({ ...statementFor(db, table, columns, count, skipDuplicates), parameters });
    done += count;
  }
}

/** The row with null in the columns that it left out. */
export function wholeRow<T extends TableName>(table: T, row: NewRow<T>): Row<T> {
  const whole: Record<string, unknown> = {};
  for (const column in tables[table].columns) whole[column] = (row as Record<string, unknown>)[column] ?? null;
  return whole as Row<T>;
}

export async function insert<T extends TableName>(db: Db, table: T, row: NewRow<T>): Promise<Row<T>> {
  await insertAll(db, table, [row]);
  return wholeRow(table, row);
}
