import type { Insertable, Kysely } from 'kysely';
import type { RowOf, Table } from './columns.ts';
import * as declared from './tables.ts';

export type Tables = { [Name in keyof typeof declared]: RowOf<(typeof declared)[Name]> };
export type TableName = keyof Tables;
export type Row<Name extends TableName> = Tables[Name];
export type NewRow<Name extends TableName> = Insertable<Tables[Name]>;
export type Db = Kysely<Tables>;
export type DialectName = 'sqlite' | 'postgres';

export const tables: Record<TableName, Table> = declared;
