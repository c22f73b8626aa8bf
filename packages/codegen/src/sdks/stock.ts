import { flatDocument } from '@pushizo/openapi';
import { runGenerator } from './generator.ts';
import { api } from './prepare.ts';

/** The folder of the client that openapi-generator makes of our contract with its own templates, for benchmarks. */
export function stockClient(generatorName: string, additionalProperties: Record<string, unknown> = {}): string {
  const paths = Object.entries(flatDocument.paths).filter(([path]) => path.startsWith('/v1/'));
  const globalProperties = { apiDocs: false, modelDocs: false, apiTests: false, modelTests: false };
  // Left alone, the generator gives `email` and `Email` one name, and its client does not load.
  const aliases = api.enums.flatMap(({ values, names }) => values.map((value, n) => [value, names[n]?.toUpperCase()]));
  const enumNameMappings = Object.fromEntries(aliases.filter(([, name]) => name?.endsWith('_ALIAS')));
  return runGenerator({
    'openapi.json': JSON.stringify({ ...flatDocument, paths: Object.fromEntries(paths), webhooks: undefined }),
    'config.json': JSON.stringify({
      generatorName,
      additionalProperties,
      globalProperties,
      enumNameMappings,
      validateSpec: false,
    }),
  });
}
