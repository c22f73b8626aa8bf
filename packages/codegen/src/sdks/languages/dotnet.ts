import { type Language, targetFor } from '../language.ts';
import type { EnumModel, Field, Method, ObjectModel, Type } from '../model.ts';
import { api, fieldsOf, methods } from '../prepare.ts';
import { camelCase, pascalCase, wrap } from '../text.ts';

const folder = 'src/Pushizo/Generated';
const quote = JSON.stringify;
/** A name cannot start with a digit: `11` becomes `Code11`, and `7d` becomes `Last7d`. */
const pascal = (name: string): string =>
  pascalCase(name, { mergeAmbiguousCharacters: true }).replace(/^\d+$/, 'Code$&').replace(/^\d/, 'Last$&');
const paramsName = (method: Method): string => `${pascal(method.id)}Params`;
const scalars = {
  string: 'string',
  datetime: 'DateTimeOffset',
  number: 'double',
  boolean: 'bool',
  file: 'FileUpload',
  any: 'JsonNode',
};

function bare(type: Type): string {
  if (type.kind === 'array') return `List<${spell(type.items)}>`;
  if (type.kind === 'map')
    return type.values.kind === 'any' ? 'JsonObject' : `Dictionary<string, ${spell(type.values)}>`;
  if (type.kind === 'integer') return type.bits === 32 ? 'int' : 'long';
  return 'name' in type ? type.name : scalars[type.kind];
}

const spell = (type: Type): string => bare(type) + (type.nullable ? '?' : '');

function xml(tag: string, text: string, indent: number, attributes = ''): string {
  if (!text) return '';
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  const element = `<${tag}${attributes}>${escaped.replaceAll(/`([^`]+)`/g, '<c>$1</c>')}</${tag}>`;
  return wrap(element, 116 - indent)
    .map((line) => `${' '.repeat(indent)}/// ${line}`)
    .join('\n');
}

/** C# forbids a member with the name of its type. */
function memberName(owner: string, field: Field): string {
  const name = pascal(field.name);
  if (name !== owner) return name;
  return field.type.kind === 'boolean' ? `Is${name}` : `${name}Value`;
}

/** Only these need three states: absent, null and a value. */
const isClearable = (field: Field): boolean => field.type.nullable && !field.required && field.type.kind !== 'any';

function propertyView(owner: string, field: Field, sent: boolean): object {
  const clearable = sent && isClearable(field);
  const type = spell({ ...field.type, nullable: field.type.nullable || !field.required });
  // The choice between the two methods of a report sets its format.
  const internal = field.name === 'format' && methods.some(({ csv, body }) => csv && body && bare(body.type) === owner);
  const attributes = [
    `JsonPropertyName(${quote(field.name)})`,
    clearable && 'JsonIgnore(Condition = JsonIgnoreCondition.WhenWritingDefault)',
    sent && field.required && field.type.nullable && 'JsonIgnore(Condition = JsonIgnoreCondition.Never)',
    internal && 'JsonInclude',
  ];
  return {
    doc: xml('summary', field.description, 4),
    attributes: attributes.filter(Boolean).join(', '),
    modifiers: internal ? 'internal' : field.required ? 'public required' : 'public',
    type: clearable ? `Optional<${type}>` : type,
    name: memberName(owner, field),
    wire: field.name,
  };
}

function objectView({ name, description, fields, inRequests }: ObjectModel): object {
  const returning = methods.filter((method) => bare(method.result) === name);
  const item = returning.find((method) => method.page)?.page?.item;
  return {
    name,
    doc: xml('summary', description, 0),
    bases: (returning.length > 0 ? 'ApiResult' : 'Model') + (item ? `, IPage<${spell(item)}>` : ''),
    properties: fields.map((field) => propertyView(name, field, inRequests)),
  };
}

function enumMember(model: EnumModel, value: unknown): string {
  const name = pascal(String(model.names[model.values.indexOf(String(value))]));
  return [model.name, 'Value', 'Equals'].includes(name) ? `${name}Value` : name;
}

function pathOf({ pathParts }: Method): string {
  const parts = pathParts.map((part) => {
    if ('literal' in part) return part.literal;
    return 'appId' in part ? '{_api.App(options)}' : `{Segment(${camelCase(part.argument)})}`;
  });
  return `${pathParts.length > 1 ? '$' : ''}"${parts.join('')}"`;
}

function methodViews(method: Method): object[] {
  const { body, multipart, page, csv } = method;
  const name = pascal(method.name);
  const hasQuery = method.query.length > 0;
  const needsQuery = method.query.some((field) => field.required);
  const positional = [...method.pathArguments, ...(multipart ?? [])];
  const parameters = [
    ...positional.map((field) => `${spell(field.type)} ${camelCase(field.name)}`),
    body && (body.required ? `${bare(body.type)} body` : `${bare(body.type)}? body = null`),
    hasQuery && (needsQuery ? `${paramsName(method)} query` : `${paramsName(method)}? query = null`),
    'RequestOptions? options = null',
    'CancellationToken cancellationToken = default',
  ].filter(Boolean);
  const call = (asCsv: boolean): string => {
    const given = body?.required ? 'Required(body)' : 'body';
    const parts = [
      hasQuery && 'Query = query',
      body && `Body = ${given}${asCsv && csv === 'body' ? ' with { Format = "csv" }' : ''}`,
      method.appId === 'body' && 'BodyAppId = body.AppId',
      method.keyed && 'BodyKey = body.IdempotencyKey',
      multipart &&
        `Form = [${multipart.map((part) => `(${quote(part.name)}, Required(${camelCase(part.name)}))`).join(', ')}]`,
      asCsv && csv === 'query' && 'CsvInQuery = true',
    ].filter(Boolean);
    const initializer = parts.length > 0 ? ` { ${parts.join(', ')} }` : '';
    return `new(Operations.${pascal(method.id)}, ${pathOf(method)}, options)${initializer}, cancellationToken`;
  };
  const view = (suffix: string, result: string, expression: string, note = ''): object => ({
    doc: [
      xml('summary', `${method.summary}${note}.`, 4),
      xml('remarks', suffix ? '' : method.description, 4),
      ...positional.map((field) => xml('param', field.description, 4, ` name="${camelCase(field.name)}"`)),
    ]
      .filter(Boolean)
      .join('\n'),
    deprecated: method.deprecated,
    signature: `${result} ${name}${suffix}Async(${parameters.join(', ')})`,
    expression,
  });
  const result = bare(method.result);
  const views = [view('', `Task<${result}>`, `_api.JsonAsync<${result}>(${call(false)})`)];
  if (page) {
    const holder = page.cursorIn;
    const optional = holder === 'query' ? !needsQuery : !body?.required;
    const values = [...positional.map((field) => camelCase(field.name)), body && 'body', hasQuery && 'query']
      .filter(Boolean)
      .map((value) =>
        value === holder ? `${optional ? `(${holder} ?? new())` : holder} with { Cursor = cursor }` : value,
      );
    const first = optional ? `${holder}?.Cursor` : `Required(${holder}).Cursor`;
    const fetch = `(cursor, token) => ${name}Async(${values.join(', ')}, options, token)`;
    const walk = `Pages.WalkAsync<${result}, ${spell(page.item)}>(${first}, ${fetch}, cancellationToken)`;
    const note = ', item by item, fetching each page when it is reached';
    views.push(view('All', `IAsyncEnumerable<${spell(page.item)}>`, walk, note));
  }
  if (csv) views.push(view('Csv', 'Task<string>', `_api.CsvAsync(${call(true)})`, ', as CSV text'));
  return views;
}

function operationView(method: Method): object {
  const values = [
    quote(method.id),
    `HttpMethod.${pascal(method.httpMethod)}`,
    method.appId && method.appId !== 'path' && `AppId: AppIdPlace.${pascal(method.appId)}`,
    method.keyed && 'Keyed: true',
    method.safeToRepeat && 'SafeToRepeat: true',
    method.limitSeconds && `LimitSeconds: ${method.limitSeconds}`,
  ];
  return { name: pascal(method.id), values: values.filter(Boolean).join(', ') };
}

function braces(open: string, items: string[]): string {
  const line = `${open} { ${items.join(', ')} }`;
  if (items.length === 0) return open.endsWith(')') ? open : `${open}()`;
  if (line.length <= 72 && !line.includes('\n')) return line;
  return `${open}\n{\n${items.join(',\n').replaceAll(/^/gm, '    ')},\n}`;
}

function initializer(open: string, owner: string, fields: Field[], value: object): string {
  const members = Object.entries(value).map(([name, item]) => {
    const field = fields.find((candidate) => candidate.name === name);
    if (!field) throw new Error(`An example gives ${owner} the unknown field ${name}.`);
    return `${memberName(owner, field)} = ${example(item, field.type, isClearable(field))}`;
  });
  return braces(open, members);
}

/** `named` spells the type out, where C# cannot infer it. */
function example(value: unknown, type: Type, named = false): string {
  if (value === null) return 'null';
  if (type.kind === 'datetime') return `DateTimeOffset.Parse(${quote(value)})`;
  if (type.kind === 'file') return `FileUpload.FromText(${quote(value)})`;
  const model = type.kind === 'enum' && api.enums.find(({ name }) => name === type.name);
  if (model) return `${model.name}.${enumMember(model, value)}`;
  if (typeof value !== 'object') return quote(value);
  const open = named ? `new ${bare(type)}` : 'new()';
  if (type.kind === 'object') return initializer(open, type.name, fieldsOf(type), value);
  if (Array.isArray(value)) {
    if (type.kind !== 'array') return `new JsonArray(${value.map((item) => example(item, type)).join(', ')})`;
    const items = value.map((item) => example(item, type.items, named));
    if (named) return braces(open, items);
    const line = `[${items.join(', ')}]`;
    return line.length <= 72 && !line.includes('\n') ? line : `[\n${items.join(',\n').replaceAll(/^/gm, '    ')},\n]`;
  }
  const values = type.kind === 'map' ? type.values : type;
  const entries = Object.entries(value).map(([key, item]) => `[${quote(key)}] = ${example(item, values)}`);
  return braces(type.kind === 'map' ? open : 'new JsonObject', entries);
}

const file = (name: string, template: string, view: object) => ({ path: `${folder}/${name}`, template, view });

export const dotnet: Language = {
  name: 'dotnet',
  owns: [`${folder}/**`],
  files: () => [
    file('Version.props', 'version', { version: api.version }),
    file('Contract.g.cs', 'contract', {
      version: api.version,
      baseUrl: api.baseUrl,
      operations: methods.map(operationView),
      errorCodes: api.errorCodes.map(({ code, name, description }) => ({
        code,
        name: pascal(name),
        doc: xml('summary', description, 4),
      })),
      events: api.webhookEvents.map(({ type, data }) => ({ type, data: bare(data) })),
    }),
    file('Enums.g.cs', 'enums', {
      enums: api.enums.map((model) => ({
        name: model.name,
        doc: xml('summary', model.description, 0),
        members: model.values.map((value) => ({ member: enumMember(model, value), value: quote(value) })),
      })),
    }),
    file('Models.g.cs', 'models', { objects: api.objects.filter((model) => !model.onlyVariant).map(objectView) }),
    file('Params.g.cs', 'params', {
      objects: methods
        .filter((method) => method.query.length > 0)
        .map((method) => ({
          name: paramsName(method),
          method: `${pascal(method.resource)}.${pascal(method.name)}Async`,
          properties: method.query.map((field) => propertyView(paramsName(method), field, false)),
        })),
    }),
    file('PushizoClient.g.cs', 'client', { resources: api.resources.map(({ name }) => ({ name: pascal(name) })) }),
    file('Resources.g.cs', 'resources', {
      resources: api.resources.map((resource) => ({
        name: pascal(resource.name),
        doc: xml('summary', resource.description, 0),
        methods: resource.methods.flatMap(methodViews),
      })),
    }),
  ],
  snippet(method) {
    const { path, query, body } = method.example;
    const values = [
      ...method.pathArguments.map((field, index) => example(path[index], field.type)),
      ...(method.multipart ?? []).map((part) => example((body as Record<string, unknown>)[part.name], part.type)),
      method.body && body !== undefined && example(body, method.body.type, true),
      Object.keys(query).length > 0 && initializer('new()', paramsName(method), method.query, query),
    ].filter(Boolean);
    const call = `hs.${pascal(method.resource)}.${pascal(method.name)}${method.page ? 'All' : ''}Async(${values.join(', ')})`;
    return method.page
      ? `await foreach (var item in ${call})\n{\n    Console.WriteLine(item);\n}`
      : `var result = await ${call};`;
  },
};

export const target = targetFor(dotnet);
