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

/** SQLite ends a quoted key at the first quote, even an escaped one. */
const jsonPath = (key: string): string => `$."${key.replaceAll('\\', '\\u005c').replaceAll('"', '\\u0022')}"`;

/** The value under one key of a JSON column: a string as it is, anything else as JSON, and null for null or nothing. */
export function jsonText(db: Db, column: string, key: string): RawBuilder<string | null> {
  if (dialectOf(db) === 'postgres') return sql`(${sql.ref(column)}::json ->> ${key}::text)`;
  const [json, path] = [sql.ref(column), jsonPath(key)];
  return sql`iif(json_type(${json}, ${path}) in ('text', 'null'), ${json} ->> ${path}, ${json} -> ${path})`;
}

/** Like `jsonText`, and quicker, for a JSON column whose values are all strings. */
export function jsonString(db: Db, column: string, key: string): RawBuilder<string | null> {
  return dialectOf(db) === 'postgres' ? jsonText(db, column, key) : sql`(${sql.ref(column)} ->> ${jsonPath(key)})`;
}

/** Whether the value under one key of a JSON column is a number, or is an object or array. */
export function jsonIs(db: Db, column: string, key: string, kind: 'number' | 'container'): RawBuilder<boolean> {
  const types = sql.raw(kind === 'number' ? "'number', 'integer', 'real'" : "'object', 'array'");
  return dialectOf(db) === 'postgres'
    ? sql`json_typeof(${sql.ref(column)}::json -> ${key}::text) in (${types})`
    : sql`json_type(${sql.ref(column)}, ${jsonPath(key)}) in (${types})`;
}

/** Whether a text column holds `part`, ignoring the case of ASCII letters. */
export function containsText(column: string, part: string): RawBuilder<boolean> {
  const pattern = part.replaceAll(/[\\%_]/g, '\\$&').replaceAll(/[A-Z]/g, (letter) => letter.toLowerCase());
  return sql`lower(${sql.ref(column)}) like ${`%${pattern}%`} escape '\\'`;
}

/** Whether a JSON column that is a list of texts holds `item`. */
export function jsonListHas(db: Db, column: string, item: string): RawBuilder<boolean> {
  return dialectOf(db) === 'postgres'
    ? sql`jsonb_exists(${sql.ref(column)}::jsonb, ${item}::text)`
    : sql`exists (select 1 from json_each(${sql.ref(column)}) where value = ${item})`;
}

/** A condition that is never null and that the planner cannot see into, so that a scan stays on the index of its range. */
export const opaque = (condition: RawBuilder<boolean>): RawBuilder<boolean> =>
  sql`case when ${condition} then true else false end`;

/** `exists`, asked row by row. Without the offset, PostgreSQL may hash the whole table again for each range of a scan. */
export const exists = (rows: RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`exists (select 1 ${rows} limit 1 offset 0)`;
