import { flatDocument, referenceName, type Schema } from '@pushizo/openapi';
import type { Method } from './methods.ts';
import { camelCase, docComment, kebabCase, pascalCase } from './text.ts';

/** Hand-picked methods that only fix another's arguments. */
const shortcuts: Record<string, string> = {
  users: `  /** \`getByAlias\` for your own id of the user. */
  getByExternalId(externalId: string, options?: RequestOptions): ReturnType<UsersResource['getByAlias']> {
    return this.getByAlias('external_id', externalId, options);
  }\n`,
};

const typeOf = (schema: Schema, otherwise: string): string =>
  schema.$ref ? `models.${referenceName(schema.$ref)}` : otherwise;

const className = (resource: string): string => `${pascalCase(resource)}Resource`;

function documentation({ operation, pathArguments }: Method): string {
  const { summary, description, method, path, scopes, deprecated } = operation;
  const tags = pathArguments.map(({ name, description }) => `@param ${camelCase(name)} ${description ?? ''}`);
  const scope = scopes.length > 0 ? `, with the scope ${scopes.map((name) => `\`${name}\``).join(' or ')}` : '';
  const paragraphs = [`${summary}.`, description?.trim(), `\`${method} ${path}\`${scope}.`, tags.join('\n')];
  return docComment([...paragraphs, deprecated && '@deprecated'], '  ');
}

function renderMethod(method: Method): string {
  const { operation, name, pathArguments, input, bare, givesCsv } = method;
  const inputName = input?.kind === 'query' ? 'query' : 'body';
  const model = `models.${input?.model}`;
  const paged = operation.pagination === 'cursor';
  const result = typeOf(method.result, 'unknown');

  const signature = (inputType: string, required: boolean | undefined, resultType: string): string => {
    const parameters = [
      ...pathArguments.map(({ name, schema }) => `${camelCase(name)}: ${typeOf(schema, 'string')}`),
      ...(input ? [`${inputName}${required ? '' : '?'}: ${inputType}`] : []),
      'options?: RequestOptions',
    ];
    return `  ${name}(${parameters.join(', ')}): ${paged ? 'PagePromise' : 'ApiPromise'}<${resultType}>`;
  };
  const args = pathArguments.map(({ name }) => camelCase(name)).join(', ');
  const call = `this.#api.${paged ? 'list' : 'call'}('${operation.id}', [${args}], ${input ? inputName : 'undefined'}, options)`;
  const body = ` {\n    return ${call};\n  }\n`;

  const docs = documentation(method);
  if (!givesCsv)
    return docs + signature(bare ? `${model} | ${model}['${bare}']` : model, input?.required, result) + body;
  const either = signature(model, input?.required, `${result} | string`);
  return [
    `${docs}${signature(`${model} & { format?: 'json' }`, input?.required, result)};\n`,
    `  /** ${operation.summary}, as CSV text. */\n${signature(`${model} & { format: 'csv' }`, true, 'string')};\n`,
    `${either};\n${either}${body}`,
  ].join('');
}

function renderResource(resource: string, methods: Method[]): string {
  const members = [...methods.map(renderMethod), shortcuts[resource]].filter(Boolean).join('\n');
  const imports = [
    "import type { Api } from '../../core/api.ts';",
    "import type { RequestOptions } from '../../options.ts';",
    members.includes('PagePromise<') && "import type { PagePromise } from '../../pagination.ts';",
    members.includes('ApiPromise<') && "import type { ApiPromise } from '../../response.ts';",
    "import type * as models from '../models.ts';",
  ];
  return `${imports.filter(Boolean).join('\n')}

export class ${className(resource)} {
  readonly #api: Api;

  constructor(api: Api) {
    this.#api = api;
  }

${members}}\n`;
}

function renderIndex(resources: [string, Method[]][]): string {
  const names = resources.map(([name]) => name);
  const getters = resources.map(([name, [first]]) => {
    const tag = flatDocument.tags.find((candidate) => [name, kebabCase(name)].includes(candidate.name));
    return `${docComment([tag?.description ?? first?.operation.summary], '  ')}  get ${name}(): ${className(name)} {
    return (this.#${name} ??= new ${className(name)}(this.#api));
  }\n`;
  });
  return `import type { Api } from '../core/api.ts';
${names.map((name) => `import { ${className(name)} } from './resources/${kebabCase(name)}.ts';\n`).join('')}
/** The API's resources, each made on first use. */
export class Resources {
  readonly #api: Api;
${names.map((name) => `  #${name}: ${className(name)} | undefined;\n`).join('')}
  constructor(api: Api) {
    this.#api = api;
  }

${getters.join('\n')}}\n`;
}

export function renderResources(methods: Method[]): [file: string, text: string][] {
  const names = [...new Set(methods.map(({ resource }) => resource))].sort();
  const resources = names.map((name): [string, Method[]] => [
    name,
    methods.filter(({ resource }) => resource === name),
  ]);
  return [
    ['resources.ts', renderIndex(resources)],
    ...resources.map(([name, own]): [string, string] => [`resources/${kebabCase(name)}.ts`, renderResource(name, own)]),
  ];
}
