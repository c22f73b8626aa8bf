// A changed user is checked at once. A scan finds the rest: imports, new devices, and filters that depend on the time.
import { type LeasedJob, schedule, type TransactionalJob } from '../../background/jobs.ts';
import { orRefusal } from '../../core/attempt.ts';
import { ApiError } from '../../core/errors.ts';
import { type Listener, on } from '../../core/events.ts';
import type { Scope } from '../../core/scope.ts';
import { select, tryFind, update } from '../../core/store.ts';
import { after, HOUR, MINUTE } from '../../core/time.ts';
import { isIn } from '../../db/expressions.ts';
import { insertAll } from '../../db/insert.ts';
import { prepared } from '../../db/prepared.ts';
import type { Predicate } from '../segments/condition-sql.ts';
import { usersMatching } from '../segments/matching.ts';
import { segmentsCondition } from '../segments/members.ts';
import { enter, withinSchedule } from './entry.ts';
import { triggerOf } from './graph.ts';
import { Ledger } from './ledger.ts';
import { type Journey, loadVersion, type Version } from './versions.ts';

const USERS_IN_RANGE = 1000;
const MIN_REST_MS = MINUTE;
const MAX_REST_MS = HOUR;
/** Without this, two journeys whose exit tags put users in each other's segment would spin. */
const MIN_RE_ENTRY_MS = MINUTE;

interface Watch {
  version: Version;
  inSegment: Predicate;
}

/** Undefined unless the journey admits the members of a segment now. */
async function watchOf(scope: Scope, journey: Journey | undefined): Promise<Watch | undefined> {
  if (journey?.status !== 'active' || journey.trigger_kind !== 'segment') return undefined;
  const version = await loadVersion(scope, journey, journey.current_version ?? 1);
  const segmentId = triggerOf(version.graph)?.segment_id ?? '';
  const inSegment = await orRefusal(() => segmentsCondition(scope, [segmentId], 'segment_id'));
  return inSegment instanceof ApiError || !withinSchedule(version, scope.now) ? undefined : { version, inSegment };
}

async function changesAmong(
  scope: Scope,
  { version, inSegment }: Watch,
  userIds: string[],
): Promise<{ joined: string[]; left: string[] }> {
  const { db } = scope;
  const { journey_id, test } = version;
  const matching = await usersMatching(scope, userIds, inSegment);
  const members = db
    .selectFrom('journey_members')
    .select('user_id')
    .where('journey_id', '=', journey_id)
    .where('test', '=', test);
  const known = new Set((await members.where(isIn(db, 'user_id', userIds)).execute()).map(({ user_id }) => user_id));
  return { joined: [...matching].filter((id) => !known.has(id)), left: [...known].filter((id) => !matching.has(id)) };
}

async function admitJoiners(scope: Scope, journeyId: string, userIds: string[]): Promise<void> {
  const { db, app, now } = scope;
  const journey = await tryFind(scope, 'journeys', journeyId);
  const watch = await watchOf(scope, journey);
  if (!journey || !watch) return;
  const { journey_id, test } = watch.version;
  const { joined, left } = await changesAmong(scope, watch, userIds);
  await db
    .deleteFrom('journey_members')
    .where('journey_id', '=', journey_id)
    .where('test', '=', test)
    .where(isIn(db, 'user_id', left))
    .execute();
  if (joined.length === 0) return;
  await Ledger.open(scope, journey, async (ledger) => {
    const recent = (await ledger.runsOf(joined)).filter(
      (run) => run.test === (scope.test || test) && after(run.entered_at, MIN_RE_ENTRY_MS) > now,
    );
    const later = new Set(recent.map(({ user_id }) => user_id));
    const entering = joined.filter((id) => !later.has(id));
    await insertAll(
      db,
      'journey_members',
      entering.map((user_id) => ({ app_id: app.id, journey_id, test, user_id })),
    );
    await enter(ledger, entering);
    if (later.size > 0)
      await schedule(scope, checkUsers, { journey_id, user_ids: [...later] }, after(now, MIN_RE_ENTRY_MS));
  });
}

export const checkUsers: TransactionalJob<{ journey_id: string; user_ids: string[] }> = {
  kind: 'journey.check_users',
  run: async (scope, { journey_id, user_ids }) => void (await admitJoiners(scope, journey_id, user_ids)),
};

interface Scan {
  journey_id: string;
  scan_id: string;
  /** The last user that this pass has looked at. */
  last: string;
  /** The pause after this pass. It doubles while passes find nothing. */
  rest_ms: number;
}

export const scanSegment: LeasedJob<Scan> = {
  kind: 'journey.scan_segment',
  leaseMs: MINUTE,
  async prepare(outside, scan) {
    const journey = await tryFind(outside, 'journeys', scan.journey_id);
    if (journey?.scan_id !== scan.scan_id || journey.status !== 'active') return async () => undefined;
    const watch = await watchOf(outside, journey);
    if (!watch) {
      const { start_at, end_at } =
        (await loadVersion(outside, journey, journey.current_version ?? 1)).settings.schedule ?? {};
      // Past the schedule's end, or with its segment deleted, nobody can enter this version again.
      const opensLater = start_at && start_at > outside.now && (end_at ?? start_at) >= start_at;
      return async () => (opensLater ? { at: start_at } : undefined);
    }
    const range = select(outside, 'users')
      .clearSelect()
      .select('id')
      .where('id', '>', scan.last)
      .orderBy('id')
      .limit(USERS_IN_RANGE);
    const userIds = (await range.execute()).map(({ id }) => id);
    const changed = Object.values(await changesAmong(outside, watch, userIds)).flat();
    return async (scope) => {
      if (changed.length > 0) await admitJoiners(scope, journey.id, changed);
      const rest_ms = changed.length > 0 ? MIN_REST_MS : scan.rest_ms;
      const last = userIds[USERS_IN_RANGE - 1];
      if (last) return { payload: { ...scan, last, rest_ms } };
      return {
        at: after(scope.now, rest_ms),
        payload: { ...scan, last: '', rest_ms: Math.min(MAX_REST_MS, 2 * rest_ms) },
      };
    };
  },
};

/** Starts scanning afresh. An earlier scan ends when it finds that it is no longer the journey's. */
export async function restartScan(scope: Scope, journey: Journey): Promise<void> {
  const scan_id = scope.newId('scn');
  await update(scope, 'journeys', journey, { scan_id });
  if (journey.trigger_kind !== 'segment') return;
  await schedule(scope, scanSegment, { journey_id: journey.id, scan_id, last: '', rest_ms: MIN_REST_MS });
}

const watching = prepared((db, { app_id }: { app_id: string }) =>
  db
    .selectFrom('journeys')
    .select('id')
    .where('app_id', '=', app_id)
    .where('status', '=', 'active')
    .where('trigger_kind', '=', 'segment'),
);

async function checkSoon(scope: Scope, loadUserIds: () => Promise<(string | null)[]>): Promise<void> {
  const journeys = await watching(scope.db, { app_id: scope.app.id });
  if (journeys.length === 0) return;
  const user_ids = [...new Set(await loadUserIds())].filter((id) => id !== null);
  if (user_ids.length === 0) return;
  await schedule(
    scope,
    checkUsers,
    journeys.map(({ id }) => ({ journey_id: id, user_ids })),
  );
}

export const userChanges: Listener[] = [
  ...(['user.created', 'user.updated'] as const).map((type) =>
    on(type, (scope, load) => checkSoon(scope, async () => (await load()).map(({ user }) => user.id))),
  ),
  on('event.received', (scope, load) => checkSoon(scope, async () => (await load()).map(({ event }) => event.user_id))),
];
