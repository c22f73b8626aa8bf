import { execFileSync } from 'node:child_process';
import { type Language, targetFor } from '../language.ts';
import type { Field, Method, ObjectModel } from '../model.ts';
import { api, methods } from '../prepare.ts';
import { wrap } from '../text.ts';
import { bare, exported, fieldType, goValue, holderOf, structOf, unexported } from './go-spelling.ts';

const quote = JSON.stringify;
const paramsType = (method: Method): string => `${exported(method.id)}Params`;
const operationName = (method: Method): string => `op${exported(method.id)}`;
const pageTypes = new Map(methods.flatMap(({ page, result }) => (page ? [[bare(result), bare(page.item)]] : [])));

const comment = (...paragraphs: (string | false)[]): string =>
  paragraphs
    .filter(Boolean)
    .map((text) => wrap(String(text), 100).join('\n'))
    .join('\n\n')
    .replaceAll(/^(?=.|\n)/gm, '// ');

/** Go's doc comments start with the name that they describe. */
const about = (name: string, text: string): string => text && `${name}: ${text}`;

const fieldView = (field: Field, sent: boolean): object => ({
  doc: comment(field.description),
  name: exported(field.name),
  type: fieldType(field, sent),
  tag: field.name + (field.required ? '' : ',omitzero'),
});

/** A statement that puts a field in the form that the API expects. */
function normalizer(field: Field): string[] {
  const name = `m.${exported(field.name)}`;
  const { type, required } = field;
  if (holderOf(field, true) !== 'value' || type.nullable) return [];
  if (type.kind === 'datetime') return [`${name} = ${name}.UTC()`];
  const collection = type.kind === 'array' || type.kind === 'map';
  return collection && required ? [`if ${name} == nil {\n${name} = ${bare(type)}{}\n}`] : [];
}

function objectView(model: ObjectModel): object {
  const name = exported(model.name);
  return {
    name,
    doc: comment(about(name, model.description)),
    fields: model.fields.map((field) => fieldView(field, model.inRequests)),
    normalizers: model.inRequests ? model.fields.flatMap(normalizer) : [],
    pageItem: pageTypes.get(name),
  };
}

function methodViews(method: Method): object[] {
  const { body, multipart, page, query } = method;
  const name = exported(method.name);
  const result = bare(method.result);
  const path = method.pathArguments.map((field) => ({ ...field, name: unexported(field.name) }));
  const parameters = [
    'ctx context.Context',
    ...path.map((field) => `${field.name} ${bare(field.type)}`),
    body && `body *${bare(body.type)}`,
    (multipart || query.length > 0) && `params *${paramsType(method)}`,
    'opts ...RequestOption',
  ];
  const pathValues = path.map((field) => (field.type.kind === 'string' ? field.name : `string(${field.name})`));
  const values = [
    path.length > 0 && `path: []string{${pathValues.join(', ')}}`,
    query.length > 0 && 'query: params',
    body && 'body: body',
    multipart && 'form: params',
  ];
  const view = (suffix: string, returns: string, verb: string, ...doc: string[]): object => ({
    name: name + suffix,
    doc: comment(...doc, method.deprecated && 'Deprecated: the API will drop this operation.'),
    parameters: parameters.filter(Boolean).join(', '),
    returns,
    call: `${verb}(ctx, s.client, ${operationName(method)}, arguments{${values.filter(Boolean).join(', ')}}, opts)`,
  });
  const views = [
    view('', `(*${result}, error)`, `fetch[${result}]`, `${name}: ${method.summary}.`, method.description),
  ];
  if (page) {
    const doc = `${name}All yields the items of every page of ${name}, and fetches a page when it is reached. An error is the last thing yielded.`;
    views.push(view('All', `iter.Seq2[${bare(page.item)}, error]`, `walk[${result}, ${bare(page.item)}]`, doc));
  }
  if (method.csv) views.push(view('CSV', '(string, error)', 'fetchCSV', `${name}CSV is ${name} as CSV text.`));
  return views;
}

function paramsView(method: Method): object[] {
  const fields = method.multipart ?? method.query;
  if (fields.length === 0) return [];
  const name = paramsType(method);
  const owner = `${exported(method.resource)}Service.${exported(method.name)}`;
  const doc = comment(`${name} holds the parameters of [${owner}].`);
  return [{ name, doc, fields: fields.map((field) => fieldView(field, true)) }];
}

function operationView(method: Method): object {
  const place = (name: string, where: string | undefined): string | undefined =>
    where && `${name}: in${exported(where)}`;
  const values = [
    `id: ${quote(method.id)}, method: ${quote(method.httpMethod)}, path: ${quote(method.path)}`,
    place('appID', method.appId),
    place('cursor', method.page?.cursorIn),
    place('format', method.csv),
    method.keyed && 'keyed: true',
    method.safeToRepeat && 'safeToRepeat: true',
    method.limitSeconds && `limitSeconds: ${method.limitSeconds}`,
  ];
  return { name: operationName(method), values: values.filter(Boolean).join(', ') };
}

function contractView(): object {
  const eventData = [...new Set(api.webhookEvents.map(({ data }) => bare(data)))].map((type) => ({
    type,
    tags: api.webhookEvents
      .filter(({ data }) => bare(data) === type)
      .map((event) => quote(event.type))
      .join(', '),
  }));
  const errorCodes = api.errorCodes.map(({ name, code, description }) => ({
    name: `Code${exported(name)}`,
    code,
    doc: comment(description),
  }));
  return { version: api.version, baseUrl: api.baseUrl, errorCodes, eventData, operations: methods.map(operationView) };
}

export const go: Language = {
  name: 'go',
  owns: ['*_gen.go'],
  files: () => [
    { path: 'contract_gen.go', template: 'contract', view: contractView() },
    {
      path: 'enums_gen.go',
      template: 'enums',
      view: {
        enums: api.enums.map(({ name, description, names, values, open }) => ({
          type: exported(name),
          doc: comment(about(exported(name), description), open && 'The server may add values.'),
          constants: names.map((words, index) => ({ name: exported(words), value: quote(values[index]) })),
        })),
      },
    },
    {
      path: 'models_gen.go',
      template: 'models',
      view: { objects: api.objects.filter((model) => !model.onlyVariant).map(objectView) },
    },
    {
      path: 'services_gen.go',
      template: 'services',
      view: {
        services: api.resources.map((resource) => ({
          service: exported(resource.name),
          doc: comment(about(`${exported(resource.name)}Service`, resource.description)),
          methods: resource.methods.flatMap(methodViews),
          params: resource.methods.flatMap(paramsView),
        })),
      },
    },
  ],
  finish: (text) => execFileSync('gofmt', { input: text, encoding: 'utf8' }),
  snippet(method) {
    const { body, example, multipart, page, query } = method;
    const given = (multipart ? example.body : example.query) as object;
    const params = structOf(`&pushizo.${paramsType(method)}`, multipart ?? query, given);
    const values = [
      'ctx',
      ...method.pathArguments.map((field, index) => goValue(example.path[index], field.type)),
      body && `&${goValue(example.body, body.type)}`,
      (multipart || query.length > 0) && (Object.keys(given).length > 0 ? params : 'nil'),
    ].filter(Boolean);
    const call = `hs.${exported(method.resource)}.${exported(method.name)}${page ? 'All' : ''}(${values.join(', ')})`;
    if (!page) return `result, err := ${call}`;
    return `for item, err := range ${call} {\n\tif err != nil {\n\t\treturn err\n\t}\n\tfmt.Println(item)\n}`;
  },
};

export const target = targetFor(go);
