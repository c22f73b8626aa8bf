import type { Model } from '../../core/contract.ts';
import { conflict, invalidRequest } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { update } from '../../core/store.ts';
import { keepTestKeysOff } from '../../core/test-keys.ts';
import { advance } from './advance.ts';
import { isWarning, triggerOf } from './graph.ts';
import { findIssues } from './issues.ts';
import { Ledger } from './ledger.ts';
import { eventNamesOf } from './reactions.ts';
import { restartScan } from './segment-trigger.ts';
import { changeVersion, editingVersion, type Journey, loadVersion, refuseArchived, saveDraft } from './versions.ts';
import { journeyViews } from './views.ts';

type Status = Journey['status'];

const transitions = {
  pause: { from: ['active'], to: 'paused' },
  resume: { from: ['paused'], to: 'active' },
  archive: { from: ['draft', 'active', 'paused'], to: 'archived' },
} satisfies Record<string, { from: Status[]; to: Status }>;

async function guardLive(scope: Scope, journey: Journey): Promise<void> {
  if (journey.current_version === null) return;
  keepTestKeysOff(scope, 'journey', !(await loadVersion(scope, journey, journey.current_version)).test);
}

export async function changeStatus(scope: Scope, journey: Journey, action: keyof typeof transitions): Promise<Journey> {
  const { from, to }: { from: Status[]; to: Status } = transitions[action];
  await guardLive(scope, journey);
  if (journey.status === to) return journey;
  if (!from.includes(journey.status)) throw conflict(`Cannot ${action} a journey that is ${journey.status}.`);
  const changed = await update(scope, 'journeys', journey, { status: to });
  await restartScan(scope, changed);
  // Closing the ledger sets when the runs are next due. An archive ends the first of them now, and the rest soon after.
  await Ledger.open(scope, changed, async (ledger) => to === 'archived' && advance(ledger));
  return changed;
}

export async function publish(
  scope: Scope,
  journey: Journey,
  published_by: string,
): Promise<Model<'JourneyPublishResult'>> {
  const { now: published_at, test } = scope;
  await guardLive(scope, refuseArchived(journey));
  const draft = await editingVersion(scope, journey);
  if (journey.draft_version === null) {
    if (draft.test === test) throw conflict('The journey has no changes to publish.');
    // A live key makes real what a test key rehearsed, as a version of its own.
    return publish(scope, await saveDraft(scope, journey, draft), published_by);
  }
  const issues = await findIssues(scope, draft);
  const errors = issues.filter((issue) => !isWarning(issue));
  if (errors.length > 0) throw invalidRequest(errors.map(({ message }) => ({ path: 'graph', message })));
  await changeVersion(scope, journey, draft.version, { published_at, published_by, test });
  const published = await update(scope, 'journeys', journey, {
    status: journey.status === 'paused' ? 'paused' : 'active',
    current_version: draft.version,
    draft_version: null,
    trigger_kind: triggerOf(draft.graph)?.kind,
    event_names: [...new Set([...journey.event_names, ...eventNamesOf(draft)])],
    published_at,
  });
  await restartScan(scope, published);
  const [view] = await journeyViews(scope, [published]);
  return { journey: view as Model<'Journey'>, version: draft.version, issues };
}
