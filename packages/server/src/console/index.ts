// The console's page, and the little that it needs beyond /v1.
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { flatDocument } from '@pushizo/openapi';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { forbidden } from '../core/errors.ts';
import type { Resource } from '../core/resource.ts';
import { appScope } from '../core/scope.ts';
import type { Services } from '../core/services.ts';
import { select } from '../core/store.ts';
import { containsText } from '../db/expressions.ts';
import { identify, type KeyScope, reachApp, requireActive } from '../http/admission.ts';
import { checkStorable } from '../http/body.ts';
import { outboxEntry } from '../sandbox/outbox.ts';
import { flushRequestLog } from './request-log.ts';
import type { OutboxView, RequestsView, Session } from './views.ts';

const SHOWN = 100;
const scopes = flatDocument.components.schemas.Scope?.enum as string[];

const assets = {
  '/console': ['console/index.html', 'text/html'],
  '/console/': ['console/index.html', 'text/html'],
  '/console/style.css': ['console/style.css', 'text/css'],
  '/console/app.js': ['dist/console.js', 'text/javascript'],
} as const;

/** No script but the console's own runs, and nothing is loaded from elsewhere, also in the frame that shows an email. */
const contentPolicy =
  "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The console draws on the address's bucket, not the key's, so that watching does not change what is watched. */
async function admitAdmin(services: Services, request: FastifyRequest): Promise<KeyScope> {
  const scope = await identify(services, request);
  requireActive(scope);
  if (!scope.key.scopes.includes('admin')) throw forbidden('The console needs an API key with the scope admin.');
  checkStorable(request.query);
  return scope;
}

function routes(http: FastifyInstance, services: Services): void {
  const { db, settings, requestLog } = services;
  for (const [url, [file, type]] of Object.entries(assets)) {
    http.get(url, async (_request, reply) => {
      const root = dirname(createRequire(import.meta.url).resolve('@pushizo/server/package.json'));
      reply
        .type(`${type}; charset=utf-8`)
        .headers({ 'content-security-policy': contentPolicy, 'referrer-policy': 'no-referrer' });
      return readFile(join(root, file));
    });
  }

  http.post('/console/api/session', async (request): Promise<Session> => {
    const { org, key } = await admitAdmin(services, request);
    const apps = await db
      .selectFrom('apps')
      .select(['id', 'name'])
      .where('org_id', '=', org.id)
      .orderBy('id')
      .execute();
    const reached = apps.filter(({ id }) => (key.app_id ?? id) === id);
    return { organization: org.name, sandbox: settings.mode === 'dev', scopes, apps: reached };
  });

  http.get<{ Querystring: { app_id?: string; after?: string } }>(
    '/console/api/outbox',
    async (request): Promise<OutboxView> => {
      const app = await reachApp(await admitAdmin(services, request), request.query.app_id?.toString());
      const newest = select(await appScope(services, db, app.id), 'outbox')
        .orderBy('sent_at', 'desc')
        .orderBy('id', 'desc');
      const [top] = await newest.clearSelect().select('id').limit(1).execute();
      // The page asks every second, and emails are large.
      if (top && top.id === request.query.after) return { entries: null };
      return { entries: (await newest.limit(SHOWN).execute()).map(outboxEntry) };
    },
  );

  http.get<{ Querystring: { request_id?: string } }>(
    '/console/api/requests',
    async (request): Promise<RequestsView> => {
      const { org, key } = await admitAdmin(services, request);
      const wanted = request.query.request_id?.toString().trim();
      await requestLog.flush();
      const requests = await db
        .selectFrom('request_log')
        .selectAll()
        // A request without a valid key is nobody's. In a sandbox it can only be the developer's own.
        .where('org_id', 'in', settings.mode === 'dev' ? [org.id, ''] : [org.id])
        .$if(key.app_id !== null, (query) => query.where('app_id', '=', key.app_id))
        .$if(Boolean(wanted), (query) => query.where(containsText('id', `${wanted}`)))
        .orderBy('id', 'desc')
        .limit(SHOWN)
        .execute();
      return { requests };
    },
  );
}

export const adminConsole: Resource = { handlers: {}, tasks: [flushRequestLog], routes };
