// One condition as SQL on a row of `users`. A missing value makes it null, so it is negated with `is not true`.
import { type RawBuilder, sql } from 'kysely';
import type { Scope } from '../../core/scope.ts';
import { after, DAY } from '../../core/time.ts';
import { dialectOf } from '../../db/dialect.ts';
import { exists, jsonIs, jsonString, jsonText } from '../../db/expressions.ts';
import type { Db } from '../../db/schema.ts';
import { type Condition, DECIMAL } from './conditions.ts';

export type Predicate = RawBuilder<boolean>;
type Sql = RawBuilder<unknown>;

export const not = (predicate: Predicate): Predicate => sql`(${predicate}) is not true`;
export const anyOf = (predicates: Predicate[]): Predicate =>
  predicates.length === 0 ? sql`(1 = 0)` : sql`(${sql.join(predicates, sql` or `)})`;
export const allOf = (predicates: Predicate[]): Predicate => sql`(${sql.join(predicates, sql` and `)})`;

/** What a condition looks at. Each reading is null when the value has no such form. */
interface Subject {
  text: Sql;
  number: Sql;
  present: Predicate;
}

/** Longer digits could overflow, which PostgreSQL answers with an error. */
const MAX_DECIMAL_LENGTH = 255;
const comparisons = { eq: '=', gt: '>', gte: '>=', lt: '<', lte: '<=' };

const toNumber = (text: unknown): Sql => sql`cast(${text} as double precision)`;

function isDecimal(db: Db, text: Sql): Predicate {
  const short = sql`length(${text}) <= ${sql.lit(MAX_DECIMAL_LENGTH)}`;
  if (dialectOf(db) === 'postgres') return sql`(${short} and ${text} ~ ${DECIMAL.source})`;
  return sql`(${text} glob '*[0-9]' and ltrim(${text}, '-') glob '[0-9]*' and substr(${text}, 2) not glob '*[^0-9.]*'
    and ${text} not glob '*.*.*' and ${short})`;
}

const plain = (value: Sql): Subject => ({ text: value, number: value, present: sql`${value} is not null` });

function tag(db: Db, key: string): Subject {
  const value = jsonString(db, 'users.tags', key);
  return { ...plain(value), number: sql`(case when ${isDecimal(db, value)} then ${toNumber(value)} end)` };
}

function entry(db: Db, column: string, key: string): Subject {
  const value = jsonText(db, column, key);
  const numeric = sql`${jsonIs(db, column, key, 'number')} or ${isDecimal(db, value)}`;
  return {
    ...plain(value),
    text: sql`(case when not ${jsonIs(db, column, key, 'container')} then ${value} end)`,
    number: sql`case when ${numeric} then ${toNumber(value)} end`,
  };
}

function isAmong(db: Db, { text, number }: Subject, operands: Condition['operands']): Predicate {
  const list = (values: unknown[]): Sql =>
    dialectOf(db) === 'postgres'
      ? sql`json_array_elements_text(${values}::json) as list(value)`
      : sql`json_each(${values})`;
  const texts = operands.filter((operand) => typeof operand === 'string');
  const numbers = operands.filter((operand) => typeof operand === 'number').map(String);
  const lists: Predicate[] = [];
  if (texts.length > 0) lists.push(sql`${text} in (select value from ${list(texts)})`);
  if (numbers.length > 0) lists.push(sql`${number} in (select ${toNumber(sql`value`)} from ${list(numbers)})`);
  return anyOf(lists);
}

function passes({ db, now }: Scope, subject: Subject, { test, operands }: Condition): Predicate {
  const [operand] = operands;
  const position = sql`${sql.raw(dialectOf(db) === 'postgres' ? 'strpos' : 'instr')}(${subject.text}, ${operand})`;
  if (test === 'exists') return subject.present;
  if (test === 'in') return isAmong(db, subject, operands);
  if (test === 'contains') return sql`${position} > 0`;
  if (test === 'starts_with') return sql`${position} = 1`;
  if (test === 'within_days') return sql`${subject.text} >= ${after(now, -Number(operand) * DAY)}`;
  // A number travels as text, so that the database rounds both sides in the same way.
  const [left, right] =
    typeof operand === 'number' ? [subject.number, toNumber(String(operand))] : [subject.text, operand];
  return sql`${left} ${sql.raw(comparisons[test])} ${right}`;
}

function subscriptionSubject(db: Db, { source, key }: Condition): Subject | undefined {
  if (source === 'device') return entry(db, 'own.device', key);
  if (source === 'test_device') return plain(sql`(case own.test_device when 1 then 'true' else 'false' end)`);
  return source === 'channel' || source === 'status' ? plain(sql.ref(`own.${source}`)) : undefined;
}

function userPasses(scope: Scope, condition: Condition): Predicate {
  const { source, key, test } = condition;
  const check = (subject: Subject): Predicate => passes(scope, subject, condition);
  if (source === 'tag') return check(tag(scope.db, key));
  if (source === 'property') return check(entry(scope.db, 'users.properties', key));
  if (source === 'alias') {
    const alias = sql`from aliases as own where own.user_id = users.id and own.label = ${key}`;
    return check(plain(sql`(select own.value ${alias})`));
  }
  if (source !== 'event') return check(plain(sql.ref(`users.${source}`)));
  const events = sql`from events as own where own.user_id = users.id and own.name = ${key}`;
  if (test === 'exists' || test === 'within_days')
    return exists(sql`${events} and ${check(plain(sql`own.occurred_at`))}`);
  return check(plain(sql`(select count(*) ${events})`));
}

export function conditionSql(scope: Scope, condition: Condition): Predicate {
  const subject = subscriptionSubject(scope.db, condition);
  if (!subject) return condition.negated ? not(userPasses(scope, condition)) : userPasses(scope, condition);
  const subscriptions = sql`from subscriptions as own where own.user_id = users.id`;
  const passing = passes(scope, subject, condition);
  return condition.negated
    ? sql`(${exists(sql`${subscriptions} and ${not(passing)}`)} or not ${exists(subscriptions)})`
    : exists(sql`${subscriptions} and ${passing}`);
}
