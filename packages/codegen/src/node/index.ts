import { errorCatalogue, flatDocument } from '@pushizo/openapi';
import type { Target } from '../target.ts';
import { renderEndpoints } from './endpoints.ts';
import { methods } from './methods.ts';
import { renderModels } from './models.ts';
import { renderResources } from './resources.ts';
import { docComment } from './text.ts';

const folder = 'packages/node/src/generated';
const banner = '// Generated from the contract by `npm run generate`. Do not edit.\n';

function renderConstants(): string {
  const codes = Object.entries(errorCatalogue).map(
    ([code, { description }]) => `${docComment([description], '  ')}  ${code.replace(/^HS_/, '')}: '${code}',\n`,
  );
  return `import type * as models from './models.ts';

export const DEFAULT_BASE_URL = '${flatDocument.servers[0]?.url}';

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
