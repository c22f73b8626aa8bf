import { document } from '@pushizo/openapi';
import { version } from '../../../package.json' with { type: 'json' };
import type { ResultOf } from '../../core/contract.ts';
import { ApiError } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import type { Services } from '../../core/services.ts';

type Component = ResultOf<'system.status'>['components'][number];

async function checkComponents({ db }: Services): Promise<Component[]> {
  const reachable = await db
    .selectFrom('settings')
    .select('name')
    .limit(1)
    .execute()
    .then(Boolean, () => false);
  return [{ name: 'database', status: reachable ? 'operational' : 'degraded' }];
}

const failing = (components: Component[]): Component[] => components.filter(({ status }) => status !== 'operational');

export const system: Resource = {
  handlers: {
    'system.info': async () => ({
      name: document.info.title,
      version,
      docs_url: '/docs',
      openapi_url: '/openapi.json',
    }),

    'system.health': async () => ({ ok: true }),

    'system.status': async ({ services }) => {
      const components = await checkComponents(services);
      const incidents = failing(components).map(({ name }) => ({ component: name, message: 'It cannot be reached.' }));
      return { status: incidents.length > 0 ? 'degraded' : 'operational', components, incidents };
    },

    'system.ready': async ({ services }) => {
      const components = await checkComponents(services);
      if (failing(components).length > 0)
        throw new ApiError('HS_SERVICE_UNAVAILABLE', 'The database cannot be reached.');
      return { ready: true, components };
    },
  },
};
