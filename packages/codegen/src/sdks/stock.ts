import { flatDocument } from '@pushizo/openapi';
import { runGenerator } from './generator.ts';

/** The folder of the client that openapi-generator makes of our contract with its own templates, for benchmarks. */
export function stockClient(generatorName: string, additionalProperties: Record<string, unknown> = {}): string {
  const paths = Object.entries(flatDocument.paths).filter(([path]) => path.startsWith('/v1/'));
  const globalProperties = { apiDocs: false, modelDocs: false, apiTests: false, modelTests: false };
  return runGenerator({
    'openapi.json': JSON.stringify({ ...flatDocument, paths: Object.fromEntries(paths), webhooks: undefined }),
    'config.json': JSON.stringify({ generatorName, additionalProperties, globalProperties, validateSpec: false }),
  });
}
