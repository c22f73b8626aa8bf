import type { FastifyRequest } from 'fastify';
import { schedule } from '../../background/jobs.ts';
import type { Model } from '../../core/contract.ts';
import { page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import type { Scope } from '../../core/scope.ts';
import { create, find, select } from '../../core/store.ts';
import type { Row } from '../../db/schema.ts';
import { downloadRoute, downloadUrl, expireFile } from './files.ts';
import { checkFilters } from './sources.ts';
import { writeExport } from './write.ts';

type Caller = Scope & { key: Row<'api_keys'>; request: FastifyRequest };

const show = (context: Caller, job: Row<'export_jobs'>): Model<'Export'> => ({
  ...job,
  download_url: downloadUrl(context, job.id, job.expires_at),
});

async function start(
  context: Caller,
  { type, filters = {} }: Model<'ExportInput'>,
  history_of?: string,
): Promise<Model<'Export'>> {
  await checkFilters(context, type, filters);
  const job = await create(context, 'export_jobs', 'exp', {
    type,
    filters,
    history_of,
    status: 'pending',
    requested_by: context.key.id,
  });
  await schedule(context, writeExport, { id: job.id, part: 0 });
  return show(context, job);
}

async function history(context: Caller, message_id: string): Promise<Model<'Export'>> {
  // The lock on the message makes concurrent calls share one export.
  await find(context, 'messages', message_id);
  const earlier = context.db.selectFrom('export_jobs').selectAll().where('history_of', '=', message_id);
  const last = await earlier.orderBy('id', 'desc').limit(1).executeTakeFirst();
  if (last && last.status !== 'failed' && (last.expires_at === null || last.expires_at > context.now))
    return show(context, last);
  return start(context, { type: 'deliveries', filters: { message_id } }, message_id);
}

export const exportJobs: Resource = {
  jobs: [writeExport, expireFile],
  retention: [expire('export_jobs', 'exp', (old) => old.where('completed_at', 'is not', null))],
  routes: downloadRoute,
  handlers: {
    'exports.create': (context) => start(context, context.body),

    'exports.get': async (context) => show(context, await find(context, 'export_jobs', context.path.export_id)),

    'exports.list': async (context) => {
      const found = await page(context, select(context, 'export_jobs'), context.query);
      return { ...found, data: found.data.map((job) => show(context, job)) };
    },

    'notifications.history': {
      staged: (_context, commit) => commit((context) => history(context, context.path.message_id)),
    },

    'notifications.exportEvents': (context) =>
      start(context, { type: 'message_events', filters: { message_id: context.path.message_id } }),
  },
};
