// Walks the subscriptions and the users that a target selects.
import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { groupBy } from '../../core/group.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { keyRanges } from '../../db/ranges.ts';
import { allOf, anyOf, not, type Predicate } from '../segments/condition-sql.ts';
import { filterCondition } from '../segments/filter.ts';
import { segmentsCondition } from '../segments/members.ts';
import { isReachable } from './decide.ts';
import { type Candidate, candidateColumns, findNamed, type Named } from './named.ts';

type Target = Model<'Target'>;

const SLICE = 2000;
/** Ids never change, so a walk visits each row once, whatever is written meanwhile. */
const byId = { columns: ['id'] };
const ALWAYS: Predicate = sql`true`;

// biome-ignore format: a list
const selectors = [
  'all', 'included_segments', 'include_external_ids', 'include_aliases', 'include_subscription_ids', 'email_to',
  'include_phone_numbers',
] as const satisfies (keyof Target)[];

/** A selector that is given but empty selects nobody. It never hands the choice to `filters`, which would widen a send. */
export function reachOf(target: Target): 'everyone' | 'segments' | 'named' {
  if (target.all) return 'everyone';
  if (target.included_segments?.length) return 'segments';
  const {
    include_external_ids,
    include_aliases = {},
    include_subscription_ids,
    email_to,
    include_phone_numbers,
  } = target;
  const lists = [include_external_ids, include_subscription_ids, email_to, include_phone_numbers];
  if ([...lists, ...Object.values(include_aliases)].some((list) => list?.length)) return 'named';
  const [empty] = selectors.filter((name) => name !== 'all' && target[name] !== undefined);
  if (empty) throw invalid(`target.${empty}`, 'is empty, so the target has no selector');
  if (target.filters || target.test_devices_only) return 'everyone';
  throw invalid('target', `needs a selector: ${selectors.join(', ')}, filters or test_devices_only`);
}

export interface Selector {
  target: Target;
  named: Named;
  /** Who is selected besides the named, as a condition on `users`. */
  included: Predicate | undefined;
  /** What every selected user must also meet. */
  narrowing: Predicate | undefined;
  testOnly: boolean;
  accepts(candidate: Pick<Candidate, 'channel' | 'status' | 'test_device'>): boolean;
}

export async function readTarget(scope: Scope, target: Target, includeUnsubscribed?: boolean): Promise<Selector> {
  const { included_segments = [], excluded_segments = [], filters, channels } = target;
  const reach = reachOf(target);
  const segments =
    included_segments.length > 0
      ? await segmentsCondition(scope, included_segments, 'target.included_segments')
      : undefined;
  const narrowing = filters ? [filterCondition(scope, filters, 'target.filters')] : [];
  if (excluded_segments.length > 0)
    narrowing.push(not(await segmentsCondition(scope, excluded_segments, 'target.excluded_segments')));
  const testOnly = scope.test || target.test_devices_only === true;
  return {
    target,
    named: await findNamed(scope, target),
    included: reach === 'everyone' ? ALWAYS : segments,
    narrowing: narrowing.length > 0 ? allOf(narrowing) : undefined,
    testOnly,
    accepts: ({ channel, status, test_device }) =>
      isReachable(status, includeUnsubscribed) && (channels?.includes(channel) ?? true) && (test_device || !testOnly),
  };
}

const ownerIs = (condition: Predicate): Predicate =>
  sql`exists (select 1 from users where users.id = subscriptions.user_id and ${condition})`;

/** The condition on `subscriptions`, apart from what `accepts` checks. One without a user is in no segment. */
function subscriptionCondition({ db }: Scope, { target, named, included, narrowing, testOnly }: Selector): Predicate {
  const all: Predicate[] = [testOnly ? sql`subscriptions.test_device = 1` : ALWAYS];
  if (included && included !== ALWAYS) {
    const ids = [...named.candidates.keys()];
    all.push(ids.length > 0 ? anyOf([isIn(db, 'subscriptions.id', ids), ownerIs(included)]) : ownerIs(included));
  }
  if (narrowing)
    all.push(target.filters ? ownerIs(narrowing) : anyOf([sql`subscriptions.user_id is null`, ownerIs(narrowing)]));
  return allOf(all);
}

function* slices<T>(items: T[]): Generator<T[]> {
  for (let from = 0; from < items.length; from += SLICE) yield items.slice(from, from + SLICE);
}

/** The subscription that each user was last active on. */
export const onePerUser = (candidates: Candidate[]): Candidate[] =>
  [...groupBy(candidates, ({ id, user_id }) => user_id ?? id).values()].map((own) =>
    own.reduce((best, next) => (next.last_active_at + next.id > best.last_active_at + best.id ? next : best)),
  );

/** Yields each selected subscription once. `usable` narrows further, before `one_per_user` chooses. */
export async function* walkSubscriptions(
  scope: Scope,
  selector: Selector,
  usable: (candidate: Candidate) => boolean,
  oneEach: boolean,
): AsyncGenerator<Candidate[]> {
  const { db } = scope;
  const wanted = (candidate: Candidate): boolean => selector.accepts(candidate) && usable(candidate);
  const subscriptions = () => db.selectFrom('subscriptions').select(candidateColumns);
  const selected = async (part: ReturnType<typeof subscriptions>): Promise<Candidate[]> =>
    (await part.where(subscriptionCondition(scope, selector)).execute()).filter(wanted);
  const within = (part: Predicate): Promise<Candidate[]> => selected(subscriptions().where(part));

  if (!selector.included) {
    let found = [...selector.named.candidates.values()].filter(wanted);
    if (selector.narrowing) {
      const parts = [...slices(found.map(({ id }) => id))];
      found = [];
      for (const ids of parts) found.push(...(await within(isIn(db, 'subscriptions.id', ids))));
    }
    yield* slices(oneEach ? onePerUser(found) : found);
    return;
  }

  for await (const range of keyRanges(subscriptions().where('app_id', '=', scope.app.id), byId)) {
    const found = await selected(range);
    if (!oneEach) {
      yield found;
      continue;
    }
    // A user's subscriptions can lie in several ranges. The range that holds the oldest chooses among them all.
    const here = new Set(found.map(({ id }) => id));
    const owned = await within(
      isIn(
        db,
        'subscriptions.user_id',
        found.flatMap(({ user_id }) => user_id ?? []),
      ),
    );
    const chosenHere = [...groupBy(owned, ({ user_id }) => user_id).values()].filter((own) =>
      here.has(own.map(({ id }) => id).sort()[0] ?? ''),
    );
    yield onePerUser([...chosenHere.flat(), ...found.filter(({ user_id }) => user_id === null)]);
  }
}

/** Yields the id of each selected user once, also of those whom no subscription reaches. */
export async function* walkUsers(scope: Scope, selector: Selector): AsyncGenerator<string[]> {
  const { db } = scope;
  const { named, included, narrowing = ALWAYS, testOnly } = selector;
  const ids = [...new Set([...named.userIds, ...[...named.candidates.values()].flatMap((one) => one.user_id ?? [])])];
  const tester: Predicate = sql`exists (select 1 from subscriptions as own where own.user_id = users.id and own.test_device = 1)`;
  const users = db.selectFrom('users').select('id');
  const parts = included
    ? keyRanges(users.where('app_id', '=', scope.app.id), byId)
    : [...slices(ids)].map((some) => users.where(isIn(db, 'users.id', some)));
  const selected = allOf([
    included ? anyOf([included, isIn(db, 'users.id', ids)]) : ALWAYS,
    narrowing,
    testOnly ? tester : ALWAYS,
  ]);
  for await (const part of parts)
    yield (await part.where('merged_into', 'is', null).where(selected).execute()).map(({ id }) => id);
}
