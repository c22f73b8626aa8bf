// The resource classes, and the table of operations behind them.
import type { Field, Method, Resource } from '../../model.ts';
import { namesIn } from '../../schemas.ts';
import { camelCase, pascalCase } from '../../text.ts';
import { around, arrayShape, docBlock, fieldNotes, prose, quote, spell } from './spelling.ts';

interface Parameter {
  name: string;
  /** The native type. */
  type: string;
  initial?: string | undefined;
  /** The lines of its type in the doc comment, where the native one says too little. */
  docType?: string[] | undefined;
  note?: string;
}

interface Form {
  name: string;
  doc: string[][];
  parameters: Parameter[];
  returns: string;
  docReturns?: string;
  callee: string;
  values: string[];
}

export const className = (resource: string): string => `${pascalCase(resource)}Resource`;
const variable = (field: Field): string => `$${camelCase(field.name)}`;
const entries = (fields: Field[]): string => `[${fields.map((f) => `${quote(f.name)} => ${variable(f)}`).join(', ')}]`;
const present = <T>(items: (T | false | undefined | '' | 0)[]): T[] => items.filter((item): item is T => !!item);
const isFile = (field: Field): boolean => field.type.kind === 'file';

/** On one line if it fits, else one item a line, as PSR-12 has it. */
function listed(open: string, items: string[], close: string, indent: string): string {
  const line = `${open}${items.join(', ')}${close}`;
  if (indent.length + line.length <= 110) return line;
  return `${open}\n${items.map((item) => `${indent}    ${item},\n`).join('')}${indent}${close}`;
}

function formView({ name, doc, parameters, returns, docReturns, callee, values }: Form): object {
  const declared = parameters.map(({ type, name, initial }) => `${type} ${name}${initial ? ` = ${initial}` : ''}`);
  const head = listed(`public function ${name}(`, declared, `): ${returns}`, '    ');
  const tags = parameters.flatMap(({ name, type, docType, note }) =>
    docType || note ? around('@param ', docType ?? [type], ` ${name} ${note ?? ''}`) : [],
  );
  return {
    doc: docBlock([...doc, [...tags, ...(docReturns ? [`@return ${docReturns}`] : [])]], '    '),
    signature: `${head}${head.includes('\n') ? ' ' : '\n    '}{`,
    call: listed(`${callee}(`, values, ')', '        '),
  };
}

const plainParameter = (field: Field): Parameter => ({
  name: variable(field),
  type: isFile(field) ? 'mixed' : 'string',
  docType: field.type.kind === 'string' ? undefined : [spell(field.type, true)],
  note: field.description,
});

function parametersOf({ pathArguments, multipart, body, query, appId, keyed }: Method): Parameter[] {
  return present<Parameter>([
    ...[...pathArguments, ...(multipart ?? [])].map(plainParameter),
    multipart && { name: '$filename', type: 'string', initial: "'upload.csv'" },
    body && { name: '$body', type: 'array', docType: [spell(body.type, true)], initial: body.required ? '' : '[]' },
    query.length > 0 && {
      name: '$params',
      type: 'array',
      docType: arrayShape(query, (field) => spell({ ...field.type, nullable: !field.required }, true)),
      initial: query.some((field) => field.required) ? '' : '[]',
    },
    appId && { name: '$appId', type: '?string', initial: 'null' },
    keyed && { name: '$idempotencyKey', type: '?string', initial: 'null' },
    { name: '$options', type: 'array', docType: ['RequestOptions'], initial: '[]' },
  ]);
}

function valuesOf(method: Method, csv = false): string[] {
  const { id, appId, pathArguments, query, body, multipart, keyed } = method;
  const format = (place: Method['csv']): string | false => csv && method.csv === place && "['format' => 'csv']";
  const queryValue = present([format('query'), query.length > 0 && '$params']).join(' + ');
  const file = multipart?.find(isFile);
  const fields = entries(multipart?.filter((part) => part !== file) ?? []);
  return present([
    `Operation::of(${quote(id)}${csv ? ", 'csv'" : ''})`,
    '$options',
    appId && '$appId',
    pathArguments.length > 0 && `path: ${entries(pathArguments)}`,
    queryValue && `query: ${queryValue}`,
    body && `body: ${present([format('body'), '$body']).join(' + ')}`,
    file && `body: new Multipart(${fields}, ${quote(file.name)}, ${variable(file)}, $filename)`,
    keyed && 'key: $idempotencyKey',
  ]);
}

function fromFile(plain: Form, file: string): Form {
  const parameters = plain.parameters.filter(({ name }) => name !== '$filename');
  const passed: Record<string, string> = { [file]: 'Multipart::open($path)', $filename: '\\basename($path)' };
  return {
    ...plain,
    name: `${plain.name}FromFile`,
    doc: [[`As \`${plain.name}()\`, with the file at a path.`]],
    parameters: parameters.map((parameter) =>
      parameter.name === file ? { name: '$path', type: 'string' } : parameter,
    ),
    callee: `$this->${plain.name}`,
    values: plain.parameters.map(({ name }) => passed[name] ?? name),
  };
}

/** The commonest look-up has a short form. */
function byExternalId(plain: Form): Form {
  const rest = plain.parameters.slice(2);
  return {
    ...plain,
    name: 'getByExternalId',
    doc: [[`As \`${plain.name}()\`, with the label \`external_id\`.`]],
    parameters: [{ name: '$externalId', type: 'string' }, ...rest],
    callee: `$this->${plain.name}`,
    values: ["'external_id'", '$externalId', ...rest.map(({ name }) => name)],
  };
}

function formsOf(method: Method): Form[] {
  const { name, summary, page, csv, query } = method;
  const file = method.multipart?.find(isFile);
  const plain: Form = {
    name,
    doc: [[`${summary}.`], prose(method.description), fieldNotes(query), method.deprecated ? ['@deprecated'] : []],
    parameters: parametersOf(method),
    returns: 'array',
    docReturns: spell(method.result, false),
    callee: '$this->caller->call',
    values: valuesOf(method),
  };
  return present<Form>([
    plain,
    page && {
      ...plain,
      name: `${name}All`,
      doc: [prose(`${summary}, item by item, fetching each page when it is reached.`)],
      returns: '\\Generator',
      docReturns: `\\Generator<int, ${spell(page.item, false)}>`,
      callee: '$this->caller->walk',
    },
    csv && {
      ...plain,
      name: `${name}Csv`,
      doc: [[`${summary}, as CSV text.`]],
      returns: 'string',
      docReturns: '',
      values: valuesOf(method, true),
    },
    file && fromFile(plain, variable(file)),
    method.id === 'users.getByAlias' && byExternalId(plain),
  ]);
}

export function resourceView({ name, description, methods }: Resource): object {
  const types = methods.flatMap(({ pathArguments, query, multipart, body, result, page }) => [
    ...[...pathArguments, ...query, ...(multipart ?? [])].map((field) => field.type),
    ...present([body?.type, result, page?.item]),
  ]);
  const imports = [...new Set(types.flatMap(namesIn))].sort().map((type) => `${type} from Types`);
  return {
    className: className(name),
    multipart: methods.some((method) => method.multipart),
    doc: docBlock([
      prose(description),
      ['RequestOptions from Client', ...imports].map((text) => `@phpstan-import-type ${text}`),
    ]),
    methods: methods.flatMap(formsOf).map(formView),
  };
}

export function operationRow(method: Method): string {
  const { id, httpMethod, path, appId, page, body, keyed, safeToRepeat, limitSeconds } = method;
  const values = present([
    quote(httpMethod),
    quote(path),
    appId && `'appIdIn' => ${quote(appId)}`,
    page && `'cursorIn' => ${quote(page.cursorIn)}`,
    body?.type.kind === 'object' && `'shape' => ${quote(body.type.name)}`,
    keyed && "'keyed' => true",
    safeToRepeat && "'safeToRepeat' => true",
    limitSeconds && `'limitSeconds' => ${limitSeconds}`,
  ]);
  return `${quote(id)} => [${values.join(', ')}]`;
}
