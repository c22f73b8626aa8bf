// SQL that reads the same on both databases.
import { type RawBuilder, sql } from 'kysely';
import { dialectOf } from './dialect.ts';
import type { Db } from './schema.ts';

/** `column in (…)` for a list of texts of any length, as one parameter, so the statement is prepared once. */
export function isIn(db: Db, column: string, values: readonly string[]): RawBuilder<boolean> {
  return dialectOf(db) === 'postgres'
    ? sql`${sql.ref(column)} = any(array(select json_array_elements_text(${values}::json)))`
    : sql`${sql.ref(column)} in (select value from json_each(${values}))`;
}

/** The text under one key of a JSON column, or null. */
export function jsonText(db: Db, column: string, key: string): RawBuilder<string | null> {
  return dialectOf(db) === 'postgres'
    ? sql`(${sql.ref(column)}::json ->> ${key}::text)`
    : sql`(select value from json_each(${sql.ref(column)}) where key = ${key})`;
}

/** Whether a text column holds `part`, ignoring the case of ASCII letters. */
export function containsText(column: string, part: string): RawBuilder<boolean> {
  const pattern = part.replaceAll(/[\\%_]/g, '\\$&').replaceAll(/[A-Z]/g, (letter) => letter.toLowerCase());
  return sql`lower(${sql.ref(column)}) like ${`%${pattern}%`} escape '\\'`;
}
