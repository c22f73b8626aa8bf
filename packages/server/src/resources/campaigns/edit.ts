import type { Model } from '../../core/contract.ts';
import { copyName } from '../../core/copy-name.ts';
import { conflict, invalid, notFound } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { create, update } from '../../core/store.ts';
import { checkVariants } from '../../core/variants.ts';
import { requireFeature } from '../organization/plan.ts';
import { tryFindCategory } from '../preferences/opt-outs.ts';
import { checkContent } from '../templates/check.ts';
import { templateContent } from '../templates/versions.ts';
import { firstRun, needsApproval, scheduleNow } from './actions.ts';
import { checkAudience, checkReady } from './message.ts';
import { nextRun } from './recurrence.ts';
import type { Campaign } from './states.ts';

type Input = Model<'CampaignUpdateInput'>;

/** Fields that change nothing of who gets what, or when. */
const cosmetic = new Set(['name', 'labels']);

const testSettings = ({ enabled, test_percentage, winner }: Model<'CampaignAbTest'>): Model<'CampaignAbTest'> => ({
  enabled,
  test_percentage,
  winner,
});

/** A variant without an id keeps that of the stored one with its name, so that an edit is safe to repeat. */
function variantsFrom(
  scope: Scope,
  given: Model<'CampaignVariantInput'>[],
  stored: Campaign['variants'],
): Campaign['variants'] {
  const free = stored.filter((old) => !given.some(({ id }) => id === old.id));
  const variants = given.map(({ id, name, weight_percent, content = null, is_control = false }, position) => {
    if (id !== undefined && !stored.some((old) => old.id === id))
      throw notFound(`${id} among this campaign's variants`);
    const namesake = id === undefined ? free.findIndex((old) => old.name === name) : -1;
    const kept = namesake < 0 ? id : free.splice(namesake, 1)[0]?.id;
    return { id: kept ?? scope.newId('cvr'), name, weight_percent, content, is_control, position };
  });
  checkVariants(scope, variants);
  if (variants.filter(({ is_control }) => is_control).length > 1)
    throw invalid('variants', 'must have at most one control');
  return variants;
}

/** The fields that the input really changes, once checked. A draft may be incomplete, but not wrong. */
async function changesOf(scope: Scope, campaign: Campaign, input: Input): Promise<Partial<Campaign>> {
  const { variants, ...rest } = input;
  const { audience, content, category, recurrence, ab_test } = input;
  const given: Partial<Campaign> = variants
    ? { ...rest, variants: variantsFrom(scope, variants, campaign.variants) }
    : rest;
  if (ab_test) given.ab_test = testSettings(ab_test);
  // A pinned version belongs to one template.
  if (input.template_id !== undefined && input.template_id !== campaign.template_id) given.template_version ??= null;
  const { template_id, template_version } = { ...campaign, ...given };
  if (template_id === null && template_version !== null) throw invalid('template_version', 'needs template_id');
  if (template_id !== null && (input.template_id || input.template_version))
    await templateContent(scope, template_id, template_version);
  if (audience) await checkAudience(scope, audience);
  await checkContent(content ?? {}, 'content');
  for (const [index, variant] of (variants ?? []).entries())
    await checkContent(variant.content ?? {}, `variants.${index}.content`);
  if (category && !(await tryFindCategory(scope, category)))
    throw invalid('category', `"${category}" is not the key of a category of this app`);
  if (recurrence) await nextRun(recurrence, scope.app.timezone, scope.now);
  if (ab_test?.enabled) requireFeature(scope, 'ab_testing');
  const stored = { ...campaign, ab_test: testSettings(campaign.ab_test) };
  // As text, because the order of a language map matters.
  return Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(stored[name as keyof Campaign]),
    ),
  );
}

export async function editCampaign(scope: Scope, campaign: Campaign, input: Input): Promise<Campaign> {
  const changes = await changesOf(scope, campaign, input);
  // The type of a scheduled campaign follows from its schedule.
  if (campaign.status !== 'draft') delete changes.type;
  if (Object.keys(changes).every((name) => cosmetic.has(name))) return update(scope, 'campaigns', campaign, changes);
  if (campaign.message_id !== null) {
    throw conflict(
      'Only the name and labels can change while a run is under way. Cancel the campaign, and edit a duplicate.',
    );
  }
  const newTest = (changes.variants || changes.ab_test) && {
    ab_test: testSettings(changes.ab_test ?? campaign.ab_test),
    test_message_id: null,
  };
  const edited = await update(scope, 'campaigns', campaign, { ...changes, ...newTest, approval: {} });
  if (edited.status === 'draft') return edited;
  if (needsApproval(scope) || !(edited.send_at || edited.recurrence)) {
    return update(scope, 'campaigns', edited, { status: 'draft', next_run_at: null });
  }
  await checkReady(scope, edited);
  if (!('send_at' in changes || 'recurrence' in changes)) return edited;
  if (edited.status === 'scheduled') return scheduleNow(scope, edited);
  const type = edited.recurrence ? 'recurring' : 'scheduled';
  return update(scope, 'campaigns', edited, { type, next_run_at: await firstRun(scope, edited) });
}

export async function createCampaign(
  scope: Scope,
  input: Model<'CampaignInput'>,
  created_by: string,
): Promise<Campaign> {
  const blank = await create(scope, 'campaigns', 'cmp', {
    name: input.name,
    test: scope.test,
    type: 'one_time',
    status: 'draft',
    labels: [],
    audience: {},
    content: {},
    delivery: {},
    approval: {},
    ab_test: {},
    variants: [],
    run_count: 0,
    created_by,
  });
  return editCampaign(scope, blank, input);
}

/** The copy is not checked, so that one whose segment or template is gone can be repaired. */
export async function duplicateCampaign(scope: Scope, original: Campaign, created_by: string): Promise<Campaign> {
  const { labels, category, audience, content, template_id, template_version, delivery } = original;
  const variants = original.variants.map((variant) => ({ ...variant, id: scope.newId('cvr') }));
  checkVariants(scope, variants);
  const blank = await createCampaign(scope, { name: copyName(original.name, 'CampaignInput') }, created_by);
  const copied = { labels, category, audience, content, template_id, template_version, delivery, variants };
  return update(scope, 'campaigns', blank, { ...copied, ab_test: testSettings(original.ab_test) });
}
