import { document } from '@pushizo/openapi';
import type { FastifyInstance } from 'fastify';

/** The contract with this server as its only one, so that trying a request in the explorer never leaves the machine. */
async function servedContract(): Promise<object> {
  const snippets: Record<string, object> = (await import('../generated/snippets.json')).default;
  const served = { ...document, servers: [{ url: '/', description: 'This server' }] };
  return JSON.parse(JSON.stringify(served), (_key, node) =>
    node?.operationId in snippets ? { ...node, 'x-codeSamples': snippets[node.operationId] } : node,
  );
}

/** The explorer is megabytes of script, so it is loaded on first use, as an application of its own. */
async function loadExplorer(): Promise<FastifyInstance> {
  const [{ fastify }, scalar] = await Promise.all([import('fastify'), import('@scalar/fastify-api-reference')]);
  const explorer = fastify();
  await explorer.register(scalar.default, {
    routePrefix: '/docs',
    configuration: {
      url: '/openapi.json',
      pageTitle: document.info.title,
      withDefaultFonts: false,
      telemetry: false,
      agent: { disabled: true },
      mcp: { disabled: true },
      hideClientButton: true,
      showDeveloperTools: 'never',
    },
  });
  return explorer;
}

export function registerDocs(http: FastifyInstance): void {
  let explorer: Promise<FastifyInstance> | undefined;
  let contract: Promise<object> | undefined;
  http.get('/openapi.json', () => {
    contract ??= servedContract();
    return contract;
  });
  for (const url of ['/docs', '/docs/*']) {
    http.get(url, async (request, reply) => {
      explorer ??= loadExplorer();

      if (url === '/docs') return reply.redirect('/docs/');
      const page = await (await explorer).inject(request.url);
      if (page.statusCode === 404) return reply.callNotFound();
      return reply
        .code(page.statusCode)
        .type(String(page.headers['content-type']))
        .header('content-security-policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:")
        .send(page.rawPayload);
    });
  }
}
