import type { Model } from '../../core/contract.ts';
import { conflict } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';

const finished: Model<'CampaignStatus'>[] = ['completed', 'cancelled', 'failed'];

/** The campaigns whose audience has any of these ids or names. One that both includes and excludes is listed twice. */
export async function campaignsUsing({ db, app }: Scope, names: string[]): Promise<Model<'SegmentCampaign'>[]> {
  const campaigns = await db
    .selectFrom('campaigns')
    .select(['id', 'name', 'status', 'type', 'audience', 'created_at'])
    .where('app_id', '=', app.id)
    .orderBy('id', 'desc')
    .execute();
  return campaigns.flatMap(({ audience, ...campaign }) => {
    const lists = { include: audience.segments, exclude: audience.exclude_segments };
    return (['include', 'exclude'] as const)
      .filter((usage) => lists[usage]?.some((name) => names.includes(name)))
      .map((usage) => ({ ...campaign, usage }));
  });
}

/** Refuses to take away an id or a name that an unfinished campaign relies on. */
export async function requireUnused(scope: Scope, names: string[]): Promise<void> {
  const campaign = (await campaignsUsing(scope, names)).find(({ status }) => !finished.includes(status));
  if (campaign) throw conflict(`The ${campaign.status} campaign ${campaign.id} uses the segment "${names.at(-1)}".`);
}
