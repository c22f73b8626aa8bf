import { flatDocument } from '@pushizo/openapi';
import { runGenerator } from './generator.ts';
import { api } from './prepare.ts';

/** The folder of the client that openapi-generator makes of our contract with its own templates, for benchmarks. */
export function stockClient(generatorName: string, additionalProperties: Record<string, unknown> = {}): string {
  const document = structuredClone(flatDocument);
  const paths = Object.entries(document.paths).filter(([path]) => path.startsWith('/v1/'));
  // Left alone, the generator gives `email` and `Email` one name, and its client does not load.
  for (const { name, names } of api.enums.filter(({ names }) => names.some((name) => name.endsWith('_alias')))) {
    Object.assign(document.components.schemas[name] ?? {}, { 'x-enum-varnames': names.map((n) => n.toUpperCase()) });
  }
  const globalProperties = { apiDocs: false, modelDocs: false, apiTests: false, modelTests: false };
  return runGenerator({
    'openapi.json': JSON.stringify({ ...document, paths: Object.fromEntries(paths), webhooks: undefined }),
    'config.json': JSON.stringify({ generatorName, additionalProperties, globalProperties, validateSpec: false }),
  });
}
