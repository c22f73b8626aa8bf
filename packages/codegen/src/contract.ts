import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { flatDocument } from '@pushizo/openapi';
import { contractFolder, readResources } from '@pushizo/openapi/bundle';
import openapiTypescript, { astToString, type OpenAPI3 } from 'openapi-typescript';
import type { Target } from './target.ts';

const indexMarker = '# The rest indexes resources/*.yaml, and `npm run generate` rewrites it.\n';

/** OpenAPI cannot include a whole file, so the root document refers to each path and webhook in turn. */
function indexedRoot(): string {
  const resources = [...readResources()];
  const tags = resources.flatMap(([, resource]) => resource.tags ?? []);
  const references = (section: 'paths' | 'webhooks'): string[] =>
    resources.flatMap(([file, resource]) =>
      Object.keys(resource[section] ?? {}).map(
        (name) => `  ${name}:\n    $ref: "./resources/${file}#/${section}/${encodeURI(name.replaceAll('/', '~1'))}"`,
      ),
    );
  const [head] = readFileSync(join(contractFolder, 'openapi.yaml'), 'utf8').split(indexMarker);
  const sections = {
    tags: tags.map((tag) => `  - name: ${tag.name}\n    description: ${JSON.stringify(tag.description)}`),
    paths: references('paths'),
    webhooks: references('webhooks'),
  };
  const index = Object.entries(sections).map(([name, lines]) => `${name}:\n${lines.join('\n') || '  {}'}\n`);
  return `${head}${indexMarker}${index.join('')}`;
}

/** The types that the server's handlers are checked against. They see input with its defaults filled in. */
async function serverTypes(): Promise<string> {
  const withDefaults: OpenAPI3 = JSON.parse(JSON.stringify(flatDocument), (_key, node) =>
    node?.in === 'query' && node.schema?.default !== undefined ? { ...node, required: true } : node,
  );
  const nodes = await openapiTypescript(withDefaults, { defaultNonNullable: true });
  return `// Generated from the contract by \`npm run generate\`. Do not edit.\n${astToString(nodes, { formatOptions: { removeComments: true } })}`;
}

export const target: Target = {
  owns: ['api/generated/**'],
  generate: async () =>
    new Map([
      ['api/openapi.yaml', indexedRoot()],
      ['api/generated/types.ts', await serverTypes()],
    ]),
};
