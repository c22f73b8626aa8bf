import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';

const BATCH = 2000;

export async function templateStats({ db }: Scope, template_id: string): Promise<Model<'TemplateStats'>> {
  const sums = { targeted: 0, sent: 0, delivered: 0, opened: 0, clicked: 0, converted: 0 };
  const campaigns = new Set<string>();
  let messages = 0;
  let last: { id: string; created_at: string } | undefined;
  for (;;) {
    const rows = await db
      .selectFrom('messages')
      .select(['id', 'campaign_id', 'counts', 'created_at'])
      .where('template_id', '=', template_id)
      .where('id', '>', last?.id ?? '')
      .orderBy('id')
      .limit(BATCH)
      .execute();
    for (const { campaign_id, counts } of rows) {
      if (campaign_id) campaigns.add(campaign_id);
      for (const name of Object.keys(sums) as (keyof typeof sums)[]) sums[name] += counts[name] ?? 0;
    }
    messages += rows.length;
    last = rows.at(-1) ?? last;
    if (rows.length < BATCH) break;
    await nextTurn();
  }
  const rate = (count: number): number => (sums.sent === 0 ? 0 : count / sums.sent);
  return {
    template_id,
    messages,
    campaigns: campaigns.size,
    ...sums,
    open_rate: rate(sums.opened),
    click_rate: rate(sums.clicked),
    conversion_rate: rate(sums.converted),
    last_used_at: last?.created_at ?? null,
  };
}
