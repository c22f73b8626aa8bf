import { type Language, targetFor } from '../language.ts';
import type { Api, Field, Method, ObjectModel, Type } from '../model.ts';
import { block, constantCase, type LiteralStyle, literal, pascalCase, snakeCase, wrap } from '../text.ts';

const reservedWords = new Set(
  'alias and begin break case class def do else elsif end ensure false for if in module next nil not or redo rescue retry return self super then true undef unless until when while yield'.split(
    ' ',
  ),
);
/** Methods that a model needs for itself. A field with such a name gets a trailing underscore. */
const modelMethods = new Set('class dig dup freeze hash initialize inspect method object_id send to_h to_s'.split(' '));
const scalars = { string: 'String', enum: 'String', number: 'Numeric', boolean: 'bool', integer: 'Integer' };

const quote = (value: unknown): string => JSON.stringify(value).replaceAll(/#(?=[{$@])/g, '\\#');
const indented = (text: string, width: number): string => text.replaceAll('\n', `\n${' '.repeat(width)}`);
const present = <T>(values: (T | false | undefined)[]): T[] => values.filter(Boolean) as T[];

/** `send` would hide `Object#send`, so it takes the name of what is sent. */
function methodName({ name, resource, pathArguments }: Method): string {
  if (name !== 'send') return snakeCase(name);
  return `send_${pathArguments.length > 0 ? snakeCase(resource).replace(/s$/, '') : snakeCase(resource)}`;
}

/** The items with commas between them, as many on a line as fit. An item of several lines shares none of them. */
function filled(items: string[], width: number): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}, ${item}`;
    if (lines.length > 0 && joined.length < width && !joined.includes('\n')) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines.map((line, index) => (index < lines.length - 1 ? `${line},` : line));
}

/** If they need several lines, the first `alone` items get one each. */
function parenthesised(open: string, items: string[], indent: number, alone = 0): string {
  const line = `${open}${items.join(', ')})`;
  if (line.length + indent <= 120 && !line.includes('\n')) return line;
  const lines = [...items.slice(0, alone).map((item) => `${item},`), ...filled(items.slice(alone), 118 - indent)];
  return indented(`${indented([open, ...lines].join('\n'), 2)}\n)`, indent);
}

function comment(paragraphs: string[], tags: string[] = []): string[] {
  const prose = present(paragraphs).flatMap((text) => ['', ...wrap(text, 110)]);
  const tagLines = tags.flatMap((tag) => wrap(tag, 108).map((line, index) => (index > 0 ? `  ${line}` : line)));
  return [...prose.slice(1), ...(tags.length > 0 ? ['', ...tagLines] : [])].map((line) => `# ${line}`.trimEnd());
}

/** A type in RBS. A request may spell an enum as a symbol, a time as text and an object as a hash. */
function spell(type: Type, sent: boolean): string {
  let text: string;
  if (type.kind === 'any') return 'untyped';
  if (type.kind === 'array') text = `Array[${spell(type.items, sent)}]`;
  else if (type.kind === 'map') text = `Hash[${sent ? 'name' : 'String'}, ${spell(type.values, sent)}]`;
  else if (type.kind === 'object') text = sent ? 'fields' : `Models::${type.name}`;
  else if (type.kind === 'datetime') text = sent ? 'time' : 'Time';
  else if (type.kind === 'file') text = 'upload';
  else text = sent && type.kind === 'enum' ? 'name' : scalars[type.kind];
  return type.nullable ? `${text}?` : text;
}

const orNil = ({ type, required }: Field): Type => ({ ...type, nullable: type.nullable || !required });

/** The expression that turns the JSON in `value` into its Ruby form. */
function reader(type: Type, value: string, depth = 1): string {
  if (type.kind === 'object') return `${type.name}.wrap(${value})`;
  if (type.kind === 'datetime') return `parse_time(${value})`;
  if (type.kind !== 'array' && type.kind !== 'map') return value;
  const item = depth > 1 ? `item${depth}` : 'item';
  const inner = reader(type.kind === 'array' ? type.items : type.values, item, depth + 1);
  return inner === item
    ? value
    : `${value}&.${type.kind === 'array' ? 'map' : 'transform_values'} { |${item}| ${inner} }`;
}

function definition(method: string, value: string): string {
  const line = `def ${method} = ${value}`;
  return line.length <= 114 ? line : indented(`def ${method}\n  ${value.replace(' ||= ', ' ||=\n    ')}\nend`, 6);
}

function modelView({ name, description, fields }: ObjectModel): object {
  return {
    name,
    doc: comment([description]),
    fields: fields.map((field) => {
      const method = snakeCase(field.name) + (modelMethods.has(field.name) ? '_' : '');
      const json = `@json[${quote(field.name)}]`;
      const value = reader(field.type, json);
      return {
        method,
        doc: comment([field.description]),
        definition: definition(method, value === json ? json : `@${method} ||= ${value}`),
        type: spell(orNil(field), false),
      };
    }),
  };
}

/** The objects that a method can return, at any depth. A union is one class, with the fields of all its variants. */
function returnedModels(api: Api): ObjectModel[] {
  const found = new Set<ObjectModel>();
  const visit = (type: Type): void => {
    if (type.kind === 'array') visit(type.items);
    if (type.kind === 'map') visit(type.values);
    const model = type.kind === 'object' && api.objects.find(({ name }) => name === type.name);
    if (!model || found.has(model)) return;
    found.add(model);
    for (const field of model.fields) visit(field.type);
  };
  for (const method of api.resources.flatMap((resource) => resource.methods)) visit(method.result);
  return api.objects.filter((model) => found.has(model));
}

function bodyFields({ body }: Method, api: Api): Field[] {
  const type = body?.type;
  const fields = api.objects.find(({ name }) => type?.kind === 'object' && name === type.name)?.fields ?? [];
  return fields.filter(({ name }) => name !== 'app_id' && name !== 'idempotency_key');
}

function describe(field: Field, api: Api): string {
  const { type } = field;
  const values = type.kind === 'enum' && api.enums.find(({ name }) => name === type.name)?.values;
  return present([field.description, values && `One of: ${values.join(', ')}.`]).join(' ');
}

const yardType = ({ type }: Field): string =>
  spell({ ...type, nullable: false }, true)
    .replaceAll(/Hash\[.*\]|\bfields\b/g, 'Hash')
    .replaceAll(/\w+/g, (word) => ({ name: 'String', time: 'Time', bool: 'Boolean', upload: 'IO' })[word] ?? word)
    .replace(/\[(.*)\]/, '<$1>');

const entry = ({ name }: Field): string =>
  reservedWords.has(name) ? `${name}: binding.local_variable_get(:${name})` : `${name}:`;

function methodViews(method: Method, api: Api): object[] {
  const { body, multipart, page, pathArguments, query } = method;
  const fields = bodyFields(method, api);
  const own = [...query, ...(multipart ?? [])];
  const shared = present([multipart && 'filename', method.appId && 'app_id', method.keyed && 'idempotency_key']);
  const names = pathArguments.map(({ name }) => name);
  const parameters = [
    ...present([...names, body && 'body = nil']),
    ...own.map(({ name, required }) => (required ? `${name}:` : `${name}: nil`)),
    ...[...shared, 'request_options'].map((name) => `${name}: nil`),
    ...present([body && '**fields']),
  ];
  const tags = [
    ...[...pathArguments, ...own].map((field) => `@param ${field.name} [${yardType(field)}] ${describe(field, api)}`),
    ...present([body && '@param body [Hash, Model] The fields, unless they are given as keywords.']),
    ...fields.map(
      (field) =>
        `@option fields [${yardType(field)}] :${field.name} ${field.required ? 'Required. ' : ''}${describe(field, api)}`,
    ),
  ];
  const keyword = (field: Field, type: Type): string =>
    `${field.required ? '' : '?'}${field.name}: ${spell(type, true)}`;
  const overload = (positional: string[], keywords: string[]): string => {
    const all = [
      ...pathArguments.map(({ name }) => `String ${name}`),
      ...positional,
      ...keywords,
      ...own.map((field) => keyword(field, orNil(field))),
      ...shared.map((name) => `?${name}: String?`),
      '?request_options: request_options?',
    ];
    return parenthesised('(', all, 8);
  };
  const asKeywords = overload(
    [],
    fields.map((field) => keyword(field, field.type)),
  );
  const forms = present([asKeywords, body && overload(['fields body'], [])]);

  const view = (suffix: '' | '_all' | '_csv', result: string, doc: string[]): object => {
    const csv = (place: Method['csv']): false | string => suffix === '_csv' && method.csv === place && 'format: "csv"';
    const queryItems = present([...query.map(entry), csv('query')]);
    const values = present([
      `Operations::${constantCase(method.id)}`,
      names.length > 0 && `path: [${names.join(', ')}]`,
      queryItems.length > 0 && `query: { ${filled(queryItems, 96).join(`\n${' '.repeat('query: { '.length)}`)} }`,
      body && `body: Encoder.fields(body, ${csv('body') ? `fields.merge(${csv('body')})` : 'fields'})`,
      multipart && `form: Multipart.new({ ${multipart.map(entry).join(', ')} }, filename)`,
      ...shared.filter((name) => name !== 'filename').map((name) => `${name}:`),
      'request_options:',
      suffix === '_csv' && 'csv: true',
      suffix === '_all' && '&block',
    ]);
    const name = methodName(method) + suffix;
    const each = page && ` ?{ (${spell(page.item, false)}) -> void }`;
    return {
      name,
      doc,
      definition: parenthesised(`def ${name}(`, present([...parameters, suffix === '_all' && '&block']), 6),
      call: parenthesised(`@requester.${suffix === '_all' ? 'walk' : 'call'}(`, values, 8, 1),
      signature: forms.map((form) => `${form}${suffix === '_all' ? each : ''} -> ${result}`).join('\n        | '),
    };
  };
  const result = spell(method.result, false);
  const item = page && spell(page.item, false);
  const like = (how: string, returns: string): string[] =>
    comment([`Like {#${methodName(method)}}, ${how}.`], [`@return [${returns}]`]);
  return present([
    view(
      '',
      result,
      comment(
        [`${method.summary}.`, method.description],
        present([method.deprecated && '@deprecated', ...tags, `@return [${result}]`]),
      ),
    ),
    item !== undefined &&
      view(
        '_all',
        `Enumerator[${item}, void]`,
        like('item by item, fetching each page when it is reached', `Enumerator<${item}>`),
      ),
    method.csv && view('_csv', 'String', like('as CSV text', 'String')),
  ]);
}

function operationView(method: Method): object {
  const values = present([
    `id: ${quote(method.id)}`,
    `http_method: ${quote(method.httpMethod)}`,
    `path: ${quote(method.path)}`,
    method.result.kind === 'object' && `model: Models::${method.result.name}`,
    method.appId && `app_id_in: :${method.appId}`,
    method.page && `cursor_in: :${method.page.cursorIn}`,
    method.keyed && 'keyed: true',
    method.safeToRepeat && 'safe_to_repeat: true',
    method.limitSeconds !== undefined && `limit_seconds: ${method.limitSeconds}`,
  ]);
  return { constant: constantCase(method.id), values: values.join(', ') };
}

const style: LiteralStyle = {
  indent: '  ',
  list: ['[', ']'],
  map: ['{ ', ' }'],
  entry: (key, value) => `${/^[a-z]\w*$/i.test(key) ? key : quote(key)}: ${value}`,
  scalar: (value) => (value === null ? 'nil' : quote(value)),
};

export const ruby: Language = {
  name: 'ruby',
  owns: ['lib/pushizo/generated/*.rb', 'sig/generated/*.rbs'],
  files(api) {
    const view = {
      version: api.version,
      baseUrl: api.baseUrl,
      errorCodes: api.errorCodes.map((code) => ({ ...code, doc: comment([code.description]) })),
    };
    const models = returnedModels(api).map(modelView);
    const operations = api.resources.flatMap((resource) => resource.methods).map(operationView);
    const resources = api.resources.map((resource) => ({
      reader: snakeCase(resource.name),
      className: pascalCase(resource.name),
      doc: comment([resource.description]),
      methods: resource.methods.flatMap((method) => methodViews(method, api)),
    }));
    return [
      ...Object.entries({
        constants: view,
        models: { models },
        operations: { operations },
        resources: { resources },
      }).map(([template, view]) => ({ path: `lib/pushizo/generated/${template}.rb`, template, view })),
      { path: 'sig/generated/api.rbs', template: 'signatures', view: { ...view, models, resources } },
    ];
  },
  snippet(method) {
    const { resource, example, page } = method;
    const keywords = Object.entries({ ...example.query, ...(example.body as object) });
    const values = [
      ...example.path.map(quote),
      ...keywords.map(([key, value]) => style.entry(key, literal(value, style))),
    ];
    const name = `hs.${snakeCase(resource)}.${methodName(method)}${page ? '_all' : ''}`;
    const call = values.length > 0 ? block(`${name}(`, values, ')', '  ') : name;
    return page ? `${call}.each do |item|\n  pp item\nend` : `result = ${call}`;
  },
};

export const target = targetFor(ruby);
