import { sql } from 'kysely';
import type { Model } from '../../core/contract.ts';
import { groupBy } from '../../core/group.ts';
import type { Scope } from '../../core/scope.ts';
import { isIn } from '../../db/expressions.ts';
import { keyRanges } from '../../db/ranges.ts';
import type { Row } from '../../db/schema.ts';
import { pValue } from './significance.ts';
import type { Campaign } from './states.ts';

const SIGNIFICANCE_LEVEL = 0.05;

const facts = ['sent', 'delivered', 'failed', 'opened', 'clicked', 'converted'] as const;
type Fact = (typeof facts)[number];
const hourly = ['sent', 'failed', 'opened', 'clicked'] as const;
const successOf = { open_rate: 'opened', click_rate: 'clicked', conversion_rate: 'converted' } as const;

/** Deliveries that are alike. Each fact is the hour in which it happened, if it has. */
type Cell = Pick<Row<'deliveries'>, 'message_id' | 'variant_id' | 'channel' | 'error_code'> &
  Record<Fact, string | null> & { size: number };

async function cellsOf({ db }: Scope, { id }: Campaign): Promise<Cell[]> {
  const keys = ['message_id', 'variant_id', 'channel', 'error_code'] as const;
  const cells: Cell[] = [];
  const all = db.selectFrom('deliveries').where('campaign_id', '=', id);
  for await (const range of keyRanges(all, { columns: ['id'] })) {
    const part = await range
      .clearOrderBy()
      .select([
        ...keys,
        sql`count(*)`.as('size'),
        ...facts.map((fact) => sql`substr(${sql.ref(`${fact}_at`)}, 1, 13)`.as(fact)),
      ])
      .groupBy([...keys, ...facts])
      .execute();
    cells.push(...(part as Cell[]));
  }
  return cells;
}

const sizeOf = (cells: Cell[]): number => cells.reduce((sum, { size }) => sum + size, 0);

function countsOf(cells: Cell[]): Record<Fact | 'targeted', number> {
  const counts = facts.map((fact) => [fact, sizeOf(cells.filter((cell) => cell[fact] !== null))]);
  return { targeted: sizeOf(cells), ...Object.fromEntries(counts) };
}

const ratio = (part: number, whole: number): number | null => (whole === 0 ? null : part / whole);

export async function campaignViews({ db, app }: Scope, campaigns: Campaign[]): Promise<Model<'Campaign'>[]> {
  const ids = campaigns.filter(({ run_count }) => run_count > 0).map(({ id }) => id);
  const messages = await db
    .selectFrom('messages')
    .select(['campaign_id', 'counts'])
    .where(isIn(db, 'campaign_id', ids))
    .where('campaign_id', 'is not', null)
    .execute();
  const byCampaign = groupBy(messages, ({ campaign_id }) => campaign_id);
  return campaigns.map((campaign) => {
    const stats: Record<string, number> = { runs: campaign.run_count };
    for (const { counts } of byCampaign.get(campaign.id) ?? []) {
      for (const [name, count] of Object.entries(counts)) {
        const shown = name === 'errored' ? 'failed' : name;
        stats[shown] = (stats[shown] ?? 0) + count;
      }
    }
    const required = app.settings.campaignApprovalRequired === true;
    return { ...campaign, stats, approval: { ...campaign.approval, required } };
  });
}

export const campaignView = async (scope: Scope, campaign: Campaign): Promise<Model<'Campaign'>> =>
  (await campaignViews(scope, [campaign]))[0] as Model<'Campaign'>;

export const campaignMessages = ({ db }: Scope, { id }: Campaign): Promise<Row<'messages'>[]> =>
  db.selectFrom('messages').selectAll().where('campaign_id', '=', id).orderBy('id', 'desc').execute();

export async function campaignStats(scope: Scope, campaign: Campaign): Promise<Model<'CampaignStats'>> {
  const cells = await cellsOf(scope, campaign);
  const { sent, delivered, failed, opened, clicked, converted } = countsOf(cells);
  const hours = new Map<string, Model<'CampaignHourStats'>>();
  for (const cell of cells) {
    for (const fact of hourly.filter((name) => cell[name] !== null)) {
      const hour = `${cell[fact]}:00:00.000Z`;
      const counts = hours.get(hour) ?? { hour, sent: 0, failed: 0, opened: 0, clicked: 0 };
      hours.set(hour, { ...counts, [fact]: counts[fact] + cell.size });
    }
  }
  const failures = groupBy(
    cells.filter((cell) => cell.failed !== null),
    ({ error_code }) => error_code ?? 'unknown',
  );
  return {
    campaign: await campaignView(scope, campaign),
    rates: {
      delivery_rate: ratio(delivered, sent),
      open_rate: ratio(opened, sent),
      click_rate: ratio(clicked, sent),
      conversion_rate: ratio(converted, sent),
      failure_rate: ratio(failed, sizeOf(cells.filter((cell) => cell.sent !== null || cell.failed !== null))),
    },
    channels: [...groupBy(cells, ({ channel }) => channel)].map(([channel, own]) => ({ channel, ...countsOf(own) })),
    hourly: [...hours.values()].sort((a, b) => a.hour.localeCompare(b.hour)),
    errors: [...failures].map(([code, own]) => ({ code, count: sizeOf(own) })).sort((a, b) => b.count - a.count),
    messages: await campaignMessages(scope, campaign),
  };
}

/** Leaves out the winner's send to the rest, whose later start would skew the comparison. */
export async function variantStats(scope: Scope, campaign: Campaign): Promise<Model<'CampaignVariantStats'>> {
  const { ab_test, test_message_id } = campaign;
  const messages = await scope.db
    .selectFrom('messages')
    .select(['id', 'split', 'holdout'])
    .where('campaign_id', '=', campaign.id)
    .where('id', '>=', test_message_id ?? '')
    .execute();
  const trials = messages.filter(({ split }) => split && !split.winner);
  const trialIds = new Set(trials.map(({ id }) => id));
  const cells = (await cellsOf(scope, campaign)).filter(({ message_id }) => trialIds.has(message_id));
  const variants = campaign.variants.map(({ id, name, weight_percent, is_control }) => {
    const counts = countsOf(cells.filter(({ variant_id }) => variant_id === id));
    const rate = (fact: Fact): number => ratio(counts[fact], counts.sent) ?? 0;
    const holdout = is_control ? trials.reduce((sum, message) => sum + message.holdout, 0) : 0;
    const rates = { open_rate: rate('opened'), click_rate: rate('clicked'), conversion_rate: rate('converted') };
    return { variant_id: id, name, weight_percent, is_control, ...counts, holdout, ...rates };
  });
  const metric = ab_test.winner?.metric ?? 'open_rate';
  const ranked = variants.filter(({ sent }) => sent > 0).sort((a, b) => b[metric] - a[metric]);
  const [first, second] = ranked.map((variant) => ({ successes: variant[successOf[metric]], size: variant.sent }));
  const p_value = first && second ? await pValue(first, second) : 1;
  const significance = { p_value, significant: p_value < SIGNIFICANCE_LEVEL, metric };
  return { ab_test, leader: first?.successes ? (ranked[0]?.variant_id ?? null) : null, significance, variants };
}
