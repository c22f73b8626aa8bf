import { type ColumnDataType, type RawBuilder, sql } from 'kysely';
import type { ColumnKind, Table } from '../columns.ts';
import { dialectOf } from '../dialect.ts';
import type { Db, DialectName } from '../schema.ts';
import { createTally } from '../tally.ts';

const columnTypes: Record<DialectName, Record<ColumnKind, ColumnDataType | RawBuilder<unknown>>> = {
  sqlite: { text: 'text', json: 'text', integer: 'integer', boolean: 'integer', real: 'real', bytes: 'blob' },
  postgres: {
    // Byte order, as in SQLite, whatever the server's locale.
    text: sql`text collate "C"`,
    json: 'text',
    integer: 'bigint',
    boolean: 'smallint',
    real: 'double precision',
    bytes: 'bytea',
  },
};

async function createTable(db: Db, name: string, { columns, primaryKey, indexes }: Table): Promise<void> {
  let builder = db.schema.createTable(name) as ReturnType<Db['schema']['createTable']>;
  for (const [column, { kind, nullable }] of Object.entries(columns)) {
    builder = builder.addColumn(column, columnTypes[dialectOf(db)][kind], (c) => (nullable ? c : c.notNull()));
  }
  await builder.addPrimaryKeyConstraint(`${name}_pkey`, primaryKey as never).execute();
  for (const { on, unique, where } of indexes) {
    let index = db.schema
      .createIndex(`${name}_${on.join('_')}`)
      .on(name)
      .columns(on);
    if (unique) index = index.unique();
    if (where) index = index.where(sql.raw<boolean>(where));
    await index.execute();
  }
}

export async function createTables(db: Db, tables: Record<string, Table>): Promise<void> {
  for (const [name, table] of Object.entries(tables)) await createTable(db, name, table);
  for (const [name, { tally }] of Object.entries(tables)) if (tally) await createTally(db, name, tally);
}
