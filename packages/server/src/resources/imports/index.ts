import type { FastifyRequest } from 'fastify';
import { schedule } from '../../background/jobs.ts';
import type { Model } from '../../core/contract.ts';
import { invalidRequest } from '../../core/errors.ts';
import { page } from '../../core/paging.ts';
import type { Resource } from '../../core/resource.ts';
import { expire } from '../../core/retention.ts';
import type { Scope } from '../../core/scope.ts';
import { create, find, select } from '../../core/store.ts';
import { after, DAY } from '../../core/time.ts';
import type { Row } from '../../db/schema.ts';
import { checkStorable } from '../../http/body.ts';
import { compile, issuesOf } from '../../http/schemas.ts';
import { deleteFile, downloadUrl, expireFile } from '../exports/files.ts';
import { loadImport } from './load.ts';
import { receiveUpload } from './upload.ts';

/** An upload is deleted when its import ends. This clears one whose request died. */
const ORPHAN_KEPT_MS = 30 * DAY;
const noRows = { processed: 0, created_users: 0, updated_users: 0, created_subscriptions: 0, skipped: 0, errors: 0 };

const show = (context: Scope & { request: FastifyRequest }, job: Row<'import_jobs'>): Model<'Import'> => ({
  ...job,
  error_report_url: downloadUrl(context, job.id, job.report_expires_at),
});

function checkForm(fields: Record<string, string>): Model<'ImportInput'> {
  checkStorable(fields);
  const valid = compile('report', { $ref: '#/components/schemas/ImportInput' });
  if (!valid(fields)) throw invalidRequest(issuesOf(valid.errors ?? [], 'body'));
  return fields as Model<'ImportInput'>;
}

export const importJobs: Resource = {
  jobs: [loadImport],
  retention: [expire('import_jobs', 'imp', (old) => old.where('completed_at', 'is not', null))],
  handlers: {
    'imports.create': {
      async staged(context, commit) {
        const { db, now, newId, request, key } = context;
        const file_id = newId('upl');
        await schedule(context, expireFile, { id: file_id }, after(now, ORPHAN_KEPT_MS));
        try {
          const { type, file } = checkForm(await receiveUpload(db, request.raw, file_id));
          // A file without a usable header is refused now, rather than failing later.
          await (await import('./contacts.ts')).openContacts(db, file_id, type);
          return await commit(async (scope) => {
            const fields = { type, file_id, file_name: file || null, stats: noRows, requested_by: key.id };
            const job = await create(scope, 'import_jobs', 'imp', { ...fields, status: 'pending' });
            await schedule(scope, loadImport, { id: job.id });
            return show(scope, job);
          });
        } catch (error) {
          await deleteFile(db, file_id);
          throw error;
        }
      },
    },

    'imports.get': async (context) => show(context, await find(context, 'import_jobs', context.path.import_id)),

    'imports.list': async (context) => {
      const found = await page(context, select(context, 'import_jobs'), context.query);
      return { ...found, data: found.data.map((job) => show(context, job)) };
    },
  },
};
