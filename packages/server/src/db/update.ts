import type { CompiledQuery } from 'kysely';
import { dialectOf } from './dialect.ts';
import { isIn } from './expressions.ts';
import type { Db, Row, TableName } from './schema.ts';

const statements = new Map<string, CompiledQuery>();

function statementFor(db: Db, table: TableName, columns: string[]): CompiledQuery {
  const key = `${dialectOf(db)} ${table} ${columns}`;
  let statement = statements.get(key);
  if (!statement) {
    const blank = Object.fromEntries(columns.map((column) => [column, '']));
    statement = db
      .updateTable(table)
      .set(blank)
      .where(isIn(db, 'id', []))
      .compile();
    statements.set(key, statement);
  }
  return statement;
}

/** Changes rows by id, in one statement for all the rows that change in the same way. No value may be undefined. */
export async function updateEach<T extends TableName>(
  db: Db,
  table: T,
  changes: Iterable<readonly [id: string, change: Partial<Row<T>>]>,
): Promise<void> {
  const groups = new Map<string, { change: object; ids: string[] }>();
  for (const [id, change] of changes) {
    const key = JSON.stringify(change);
    const group = groups.get(key);
    if (group) group.ids.push(id);
    else groups.set(key, { change, ids: [id] });
  }
  for (const { change, ids } of groups.values()) {
    const statement = statementFor(db, table, Object.keys(change));
    await db.executeQuery({ ...statement, parameters: [...Object.values(change), ids] });
  }
}
