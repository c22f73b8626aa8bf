import { type Language, targetFor } from '../language.ts';
import type { Method } from '../model.ts';
import type { OutputFile } from '../render.ts';
import { enumView, modelView } from './java/models.ts';
import { operationView, resourceClass, resourceView } from './java/resources.ts';
import { snippet } from './java/snippet.ts';
import { identifier, javadoc, paramsClass } from './java/spelling.ts';

const folder = 'src/generated/java/io/pushizo';
const file = (name: string, template: string, view: object): OutputFile => ({
  path: `${folder}/${name}.java`,
  template,
  view,
});

function paramsFile(method: Method): OutputFile {
  const name = paramsClass(method);
  const description = `The query of \`${method.id}\`.`;
  const model = { name, description, fields: method.query, inRequests: true, inResponses: false };
  return file(`params/${name}`, 'model', modelView(model, 'params'));
}

export const java: Language = {
  name: 'java',
  owns: [`${folder}/**/*.java`],
  files: (api) => [
    file('internal/Release', 'release', { version: api.version, baseUrl: api.baseUrl }),
    file('internal/Operations', 'operations', {
      operations: api.resources.flatMap(({ methods }) => methods.map(operationView)),
    }),
    file('errors/ErrorCodes', 'error-codes', {
      errorCodes: api.errorCodes.map((error) => ({ ...error, doc: javadoc([error.description], 4) })),
    }),
    ...api.enums.map((model) => file(`models/${model.name}`, 'enum', enumView(model))),
    ...api.objects
      .filter((model) => !model.onlyVariant)
      .map((model) => file(`models/${model.name}`, 'model', modelView(model, 'models'))),
    ...api.resources.flatMap(({ methods }) => methods.filter(({ query }) => query.length > 0).map(paramsFile)),
    ...api.resources.map((resource) =>
      file(`resources/${resourceClass(resource)}`, 'resource', resourceView(resource)),
    ),
    file('resources/Resources', 'resources', {
      resources: api.resources.map((resource) => ({
        name: identifier(resource.name),
        className: resourceClass(resource),
        doc: javadoc([resource.description], 4),
      })),
    }),
  ],
  snippet,
};

export const target = targetFor(java);
