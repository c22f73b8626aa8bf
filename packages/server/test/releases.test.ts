import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Kysely, sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../src/core/time.ts';
import { createTables } from '../src/db/migrations/create-tables.ts';
import { migrate } from '../src/db/migrations/index.ts';
import { tables } from '../src/db/schema.ts';
import { sqliteDialect } from '../src/db/sqlite.ts';
import written from './fixtures/1.0.0.json' with { type: 'json' };
import { testServer } from './support.ts';

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'pushizo-release-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'test.db');
}

async function structureAfter(build) {
  const db = new Kysely({ dialect: sqliteDialect(scratchFile(), false) });
  await build(db);
  const { rows } = await sql`
    select m.name, c.name || ' ' || c.type || ' ' || c."notnull" || ' ' || c.pk as part
      from sqlite_master m join pragma_table_info(m.name) c where m.type = 'table' and m.name not like 'kysely%'
    union select name, sql from sqlite_master where type != 'table' and sql is not null order by 1, 2`.execute(db);
  await db.destroy();
  return rows;
}

test('the migrations build the tables that the code declares', async () => {
  const migrated = await structureAfter(migrate);
  expect(migrated).toContainEqual({ name: 'messages', part: 'id TEXT 1 1' });
  expect(migrated).toEqual(await structureAfter((db) => createTables(db, tables)));
});

test('a database that 1.0.0 wrote opens whole, and its waiting work goes on', async () => {
  const database = scratchFile();
  writeFileSync(database, gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures/1.0.0.db.gz'))));
  // The clock is set back to when the file was written, or retention would one day clear it.
  const server = await testServer({ database, secretKey: written.secretKey }, ({ clock }) => {
    const shift = Date.parse(written.at) - Date.now();
    clock.ms = () => Date.now() + shift + clock.offsetMs;
  });
  for (const { id, input, answer } of written.reads) expect(await server.call(id, input), id).toMatchObject(answer);

  const replay = await server.request('notifications.create', { body: written.scheduled.body });
  expect([replay.body, replay.headers['idempotent-replayed']]).toEqual([written.scheduled.answer, 'true']);
  expect((await server.call('channels.validate', { path: { channel: 'email' } })).ok).toBe(true);
  await server.clock.advance(2 * DAY);
  expect((await server.outbox.list()).map(({ body }) => body)).toEqual(written.outboxLater);
});
