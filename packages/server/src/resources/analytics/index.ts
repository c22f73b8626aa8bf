import type { Model } from '../../core/contract.ts';
import { csvText } from '../../core/csv.ts';
import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import type { Scope } from '../../core/scope.ts';
import { TextResult } from '../../http/handler.ts';
import { conversionsReport, countConversions } from './conversions.ts';
import { messagesReport, outcomes, providersReport } from './deliveries.ts';
import { engagementReport } from './engagement.ts';
import { eventsReport } from './events.ts';
import { funnelUsers } from './funnel.ts';
import { overviewReport } from './overview.ts';
import { type Period, periodBefore, periodOf } from './period.ts';
import { departureListeners, retentionReport } from './retention.ts';
import { subscriptionsReport } from './subscriptions.ts';
import { rate } from './tally.ts';

type Range = Partial<Period> & { compare: boolean; format?: Model<'ReportFormat'> };

const asCsv = async (columns: readonly string[], rows: object[]): Promise<TextResult> =>
  new TextResult('text/csv', await csvText(columns, rows, { header: true }));

/** The handler of a report over a period, which can be compared with the one before or written as CSV. */
function periodReport<Query, Report extends { totals: object; rows: object[] }>(
  compute: (scope: Scope, period: Period, query: Query) => Promise<Report>,
  columns: readonly (keyof Report['rows'][number] & string)[],
): (
  context: Scope & { query: Query & Range },
) => Promise<TextResult | (Report & Period & { previous: Report['totals'] | null })> {
  return async (context) => {
    const { query, now } = context;
    const period = periodOf(now, query);
    const report = await compute(context, period, query);
    if (query.format === 'csv') return asCsv(columns, report.rows);
    return {
      ...period,
      ...report,
      previous: query.compare ? (await compute(context, periodBefore(period), query)).totals : null,
    };
  };
}

const overallRate = (users: number[]): number | null => rate(users.at(-1) ?? 0, users[0] ?? 0);

export const analytics: Resource = {
  listeners: [countConversions, ...departureListeners],
  retention: [expire('conversions', 'cnv')],
  handlers: {
    'analytics.overview': (context) => overviewReport(context, context.query),
    'analytics.messages': periodReport(messagesReport, ['key', 'label', ...outcomes]),
    'analytics.subscriptions': periodReport(subscriptionsReport, ['date', 'new', 'unsubscribed', 'opt_outs', 'net']),
    'analytics.events': periodReport(eventsReport, ['key', 'count', 'users']),
    'analytics.conversions': periodReport(conversionsReport, ['date', 'conversions', 'revenue']),
    'analytics.providers': periodReport(providersReport, [
      'channel',
      'provider',
      'sent',
      'failed',
      'failure_rate',
      'latency_p50_ms',
      'latency_p95_ms',
    ]),
    'analytics.engagement': periodReport(engagementReport, ['date', 'opened', 'clicked']),

    'analytics.funnel': {
      async staged(context) {
        const { body, now } = context;
        const period = periodOf(now, body);
        const users = await funnelUsers(context, period, body);
        const steps = body.steps.map(({ name }, index) => {
          const [here = 0, before] = [users[index], users[index - 1]];
          return { name, users: here, conversion_rate: rate(here, before ?? 0), drop_off: (before ?? here) - here };
        });
        if (body.format === 'csv') return asCsv(['name', 'users', 'conversion_rate', 'drop_off'], steps);
        const earlier = body.compare && (await funnelUsers(context, periodBefore(period), body));
        const previous = earlier ? { steps: earlier, overall_rate: overallRate(earlier) } : null;
        return { ...period, window_hours: body.window_hours, overall_rate: overallRate(users), steps, previous };
      },
    },

    'analytics.retention': async (context) => {
      const report = await retentionReport(context, context.query.weeks);
      if (context.query.format !== 'csv') return report;
      const ages = report.average.map((_, age) => `week_${age}`);
      const rows = report.cohorts.map((cohort) => ({
        ...cohort,
        ...Object.fromEntries(ages.map((name, age) => [name, cohort.retention[age]])),
      }));
      return asCsv(['week', 'users', ...ages], rows);
    },
  },
};
