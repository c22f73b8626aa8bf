import type { Kysely } from 'kysely';
import type { RowOf, Table } from './columns.ts';
import * as declared from './tables.ts';

export type Tables = { [Name in keyof typeof declared]: RowOf<(typeof declared)[Name]> };
export type TableName = keyof Tables;
export type Row<Name extends TableName> = Tables[Name];
type NullableKeys<R> = { [Column in keyof R]: null extends R[Column] ? Column : never }[keyof R];
/** A row whose nullable columns may be left out. */
export type WithoutNulls<R> = Omit<R, NullableKeys<R>> & Partial<Pick<R, NullableKeys<R>>>;
export type NewRow<Name extends TableName> = WithoutNulls<Tables[Name]>;
export type Db = Kysely<Tables>;
export type DialectName = 'sqlite' | 'postgres';

export const tables: Record<TableName, Table> = declared;
