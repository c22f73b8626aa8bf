import { randomUUID } from 'node:crypto';
import pg from 'pg';

/** With PUSHIZO_TEST_POSTGRES set to a URL, makes a database of its own there. Otherwise tests run on SQLite. */
export async function postgresDatabase() {
  const url = process.env.PUSHIZO_TEST_POSTGRES;
  if (!url) return undefined;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(url);
  await admin.connect();
  await admin.query(`create database ${name}`);
  return {
    location: Object.assign(new URL(url), { pathname: name }).href,
    drop: () => admin.query(`drop database ${name} with (force)`).finally(() => admin.end()),
  };
}
