// Running totals of what the parts of a cluster have used. It needs Linux.
import { readFileSync } from 'node:fs';
import { query } from '../../packages/contract-tests/src/cluster/scratch.ts';
import type { Service } from '../../packages/contract-tests/src/cluster/service.ts';

const MICROSECONDS_IN_TICK = 10_000;

/** Of a process and of its children, living or ended. */
function cpuMicroseconds(pid: number): number {
  try {
    const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ').slice(11, 15) ?? [];
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean);
    const parts = [
      ...ticks.map((count) => Number(count) * MICROSECONDS_IN_TICK),
      ...children.map(Number).map(cpuMicroseconds),
    ];
    return parts.reduce((sum, part) => sum + part, 0);
  } catch {
    // It has just ended, and its parent is credited with its time.
    return 0;
  }
}

export async function totals(postgres: Service, redis: Service, replica: Service): Promise<Record<string, number>> {
  const [counted = {}] = await query<Record<string, string>>(
    postgres.url,
    `select (select sum(calls) from pg_stat_statements) as "Statements",
      txid_snapshot_xmax(txid_current_snapshot()) as "Commits that write",
      pg_current_wal_insert_lsn() - '0/0' as "WAL, bytes",
      pg_database_size(current_database()) as "Growth of the database, bytes"`,
  );
  return {
    'Replica CPU, µs': cpuMicroseconds(replica.pid),
    'PostgreSQL CPU, µs': cpuMicroseconds(postgres.pid),
    'Redis CPU, µs': cpuMicroseconds(redis.pid),
    ...Object.fromEntries(Object.entries(counted).map(([name, value]) => [name, Number(value)])),
  };
}
