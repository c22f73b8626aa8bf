// Translates a campaign into the message that a run sends.
import type { Model } from '../../core/contract.ts';
import { ApiError, invalid, invalidRequest } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { checkVariants } from '../../core/variants.ts';
import { checkMessage, type MessageInput } from '../notifications/create.ts';
import { readTarget } from '../notifications/target.ts';
import { overlay } from '../templates/versions.ts';
import type { Campaign } from './states.ts';

const DEFAULT_TEST_PERCENTAGE = 20;

const delayedOptions: Record<Model<'CampaignTimezoneMode'>, Model<'DelayedOption'> | undefined> = {
  immediate: undefined,
  per_user_timezone: 'timezone',
  optimized: 'optimized',
};

export const testShare = ({ ab_test }: Campaign): number =>
  ab_test.enabled ? (ab_test.test_percentage ?? DEFAULT_TEST_PERCENTAGE) : 100;

function targetOf({ segments, exclude_segments, ...rest }: Model<'CampaignAudience'>): Model<'Target'> {
  return { ...rest, included_segments: segments, excluded_segments: exclude_segments };
}

/** With `winnerId`, the message that gives this variant to everyone who took no part in the test. */
export function messageOf(campaign: Campaign, winnerId?: string): MessageInput {
  const { id, name, labels, variants, template_version, ab_test, test_message_id } = campaign;
  const { timezone_mode = 'immediate', throttle_per_minute, delivery_time_of_day, ...options } = campaign.delivery;
  const decided = variants.find((variant) => variant.id === ab_test.winner_variant_id);
  const winner = winnerId && test_message_id ? { variant_id: winnerId, test_message_id } : undefined;
  return {
    ...overlay(campaign.content, decided?.content),
    ...options,
    name,
    labels,
    category: campaign.category ?? undefined,
    template_id: campaign.template_id ?? undefined,
    template_version,
    target: targetOf(campaign.audience),
    delayed_option: delayedOptions[timezone_mode],
    delivery_time_of_day,
    throttle_rate_per_minute: throttle_per_minute,
    split:
      variants.length > 0 && !decided
        ? { seed: id, variants, test_percentage: testShare(campaign), winner }
        : undefined,
  };
}

const campaignPaths: [RegExp, string][] = [
  [/^target\.included_segments/, 'audience.segments'],
  [/^target\.excluded_segments/, 'audience.exclude_segments'],
  [/^target/, 'audience'],
  [/^contents$/, 'content'],
];

/** Names the fields of a refusal as a campaign does. */
function reworded(error: unknown): never {
  if (!(error instanceof ApiError) || !error.details?.issues) throw error;
  const rename = (path: string): string =>
    campaignPaths.reduce((renamed, [from, to]) => renamed.replace(from, to), path);
  throw invalidRequest(error.details.issues.map(({ path, message }) => ({ path: rename(path), message })));
}

/** Refuses unknown segments and bad filters, but not an audience that is still empty. */
export async function checkAudience(scope: Scope, audience: Model<'CampaignAudience'>): Promise<void> {
  await readTarget(scope, { ...targetOf(audience), all: true }).catch(reworded);
}

/** Refuses a campaign that could not go out as it is. */
export async function checkReady(scope: Scope, campaign: Campaign): Promise<void> {
  const { audience, delivery, variants, ab_test } = campaign;
  const { all, segments, filters, test_devices_only } = audience;
  if (!(all || (segments ? segments.length > 0 : filters || test_devices_only))) {
    throw invalid('audience', 'needs all, one or more segments, or filters');
  }
  const { timezone_mode = 'immediate', delivery_time_of_day } = delivery;
  if (timezone_mode === (delivery_time_of_day ? 'immediate' : 'per_user_timezone')) {
    throw invalid('delivery', 'must have delivery_time_of_day and the timezone_mode "per_user_timezone" together');
  }
  if (ab_test.enabled && variants.length === 0) throw invalid('variants', 'are required for an A/B test');
  checkVariants(scope, variants);
  await checkAudience(scope, audience);
  await checkMessage(scope, messageOf(campaign)).catch(reworded);
}
