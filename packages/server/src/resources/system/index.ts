import { document } from '@pushizo/openapi';
import { version } from '../../../package.json' with { type: 'json' };
import { ApiError } from '../../core/errors.ts';
import type { Resource } from '../../core/resource.ts';
import { type Component, checkComponents } from './components.ts';

const consequences: Record<string, string> = {
  database: 'The database cannot be reached.',
  redis: 'Redis cannot be reached, so each replica applies the rate limits by itself.',
};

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
      const incidents = failing(components).map(({ name }) => ({
        component: name,
        message: String(consequences[name]),
      }));
      return { status: incidents.length > 0 ? 'degraded' : 'operational', components, incidents };
    },

    'system.ready': async ({ services }) => {
      const components = await checkComponents(services);
      if (failing(components).some(({ name }) => name === 'database'))
        throw new ApiError('HS_SERVICE_UNAVAILABLE', String(consequences.database));
      return { ready: true, components };
    },
  },
};
