import { dereference, errorCatalogue, flatDocument, type Parameter } from '@pushizo/openapi';
import type { Target } from '../target.ts';
import { renderEndpoints } from './endpoints.ts';
import { methods } from './methods.ts';
import { renderModels } from './models.ts';
import { renderResources } from './resources.ts';
import { docComment } from './text.ts';

const folder = 'packages/node/src/generated';
const banner = '// Generated from the contract by `npm run generate`. Do not edit.\n';

function webhookHeader(ending: string): string {
  const parameters = Object.values(flatDocument.webhooks).flatMap(({ post }) => post?.parameters ?? []);
  const names = parameters.map((parameter) => dereference<Parameter>(flatDocument, parameter).name.toLowerCase());
  const name = names.find((candidate) => candidate.endsWith(ending));
  if (!name) throw new Error(`No webhook has a header that ends in ${ending}.`);
  return name;
}

function renderConstants(): string {
  const codes = Object.entries(errorCatalogue).map(
    ([code, { description }]) => `${docComment([description], '  ')}  ${code.replace(/^HS_/, '')}: '${code}',\n`,
  );
  return `import type * as models from './models.ts';

export const DEFAULT_BASE_URL = '${flatDocument.servers[0]?.url}';

export const WEBHOOK_SIGNATURE_HEADER = '${webhookHeader('-signature')}';
export const WEBHOOK_EVENT_ID_HEADER = '${webhookHeader('-event-id')}';

export type ErrorCode = models.ErrorCode;
export const ErrorCode = {\n${codes.join('')}} as const;\n`;
}

export const target: Target = {
  owns: [`${folder}/**`],
  async generate() {
    const files: [string, string][] = [
      ['contract.ts', renderConstants()],
      ['endpoints.ts', renderEndpoints(methods)],
      ['models.ts', await renderModels(methods)],
      ...renderResources(methods),
    ];
    return new Map(files.map(([name, text]) => [`${folder}/${name}`, banner + text]));
  },
};
