import { matching, page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { listMembers } from './members.ts';
import { meterSaver } from './meter.ts';
import { retentionDaysOf } from './plan.ts';
import { sweepers } from './sweep.ts';
import { usageReport } from './usage.ts';

export const organization: Resource = {
  tasks: [meterSaver, ...sweepers],
  handlers: {
    'organization.get': async (context) => ({
      ...context.org,
      settings: { ...context.org.settings, retentionDays: retentionDaysOf(context) },
    }),

    'organization.members': async (context) => ({ data: await listMembers(context) }),

    'organization.usage': (context) => usageReport(context, context.query.days),

    'organization.auditLogs': (context) => {
      const { action, actor_id, app_id, from, to } = context.query;
      let entries = context.db.selectFrom('audit_entries').selectAll().where('org_id', '=', context.org.id);
      if (from) entries = entries.where('created_at', '>=', from);
      if (to) entries = entries.where('created_at', '<', to);
      return page(context, matching(entries, { action, actor_id, app_id }), context.query);
    },
  },
};
