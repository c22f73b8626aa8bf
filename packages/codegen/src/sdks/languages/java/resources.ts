// The views of resources and their methods.
import type { Method, Resource } from '../../model.ts';
import { constantCase } from '../../text.ts';
import { capitalised, identifier, importsFor, javadoc, paramsClass, spell } from './spelling.ts';

interface Parameter {
  type: string;
  name: string;
  description?: string;
  /** What the shorter overloads pass. */
  fallback?: string | undefined;
}

interface Form {
  suffix: string;
  note: string;
  result: string;
  /** The last step of the call. */
  finish: string;
}

const continuation = `\n${' '.repeat(12)}`;

function parametersOf(method: Method): Parameter[] {
  const { body, query } = method;
  const model = (type: string, name: string, required: boolean): Parameter => ({
    type,
    name,
    fallback: required ? undefined : `${type}.builder().build()`,
  });
  const queryRequired = query.some((field) => field.required);
  return [
    ...[...method.pathArguments, ...(method.multipart ?? [])].map(({ name, type, description }) => ({
      type: spell(type),
      name: identifier(name),
      description,
    })),
    ...(body ? [model(spell(body.type), 'body', body.required)] : []),
    ...(query.length > 0 ? [model(paramsClass(method), 'params', queryRequired)] : []),
    { type: 'RequestOptions', name: 'options', fallback: 'RequestOptions.none()' },
  ];
}

function formsOf({ result, page, csv }: Method): Form[] {
  const type = spell(result);
  const forms = [{ suffix: '', note: '', result: type, finish: `fetch(${type}.SHAPE)` }];
  if (page) {
    const note = ', item by item, fetching each page when it is reached';
    const finish = `walk(${type}.SHAPE, ${type}::getData)`;
    forms.push({ suffix: 'All', note, result: `PagedIterable<${spell(page.item)}>`, finish });
  }
  if (csv) forms.push({ suffix: 'Csv', note: ', as CSV text', result: 'String', finish: 'fetchCsv()' });
  return forms;
}

function callOf(method: Method, finish: string): string {
  const path = method.pathArguments.map(({ name }) => identifier(name));
  const steps = [
    `caller.prepare(Operations.${constantCase(method.id)}, options)`,
    path.length > 0 && `path(${path.join(', ')})`,
    method.query.length > 0 && 'query(params)',
    method.body && 'body(body)',
    ...(method.multipart ?? []).map(({ name }) => `part("${name}", ${identifier(name)})`),
    finish,
  ].filter(Boolean);
  return steps.join(steps.join('.').length > 104 ? `${continuation}    .` : '.');
}

/** The full form, after one overload for each number of trailing parameters that can be left out. */
function overloads(method: Method, form: Form) {
  const all = parametersOf(method);
  const name = identifier(method.name + form.suffix);
  const least = all.findLastIndex((parameter) => !parameter.fallback) + 1;
  return Array.from({ length: all.length - least + 1 }, (_, extra) => {
    const given = all.slice(0, least + extra);
    const full = given.length === all.length;
    const parameters = given.map(({ type, name }) => `${type} ${name}`).join(', ');
    const passed = all.map((parameter) => (given.includes(parameter) ? parameter.name : parameter.fallback));
    const tags = given.filter((p) => p.description).map(({ name, description }) => `param ${name} ${description}`);
    return {
      name,
      result: form.result,
      deprecated: method.deprecated,
      parameters: (`${form.result} ${name}${parameters}`.length > 105 ? continuation : '') + parameters,
      doc: javadoc([`${method.summary}${form.note}.`, !form.suffix && method.description], 4, full ? tags : []),
      call: full ? callOf(method, form.finish) : `${name}(${passed.join(', ')})`,
    };
  });
}

export function operationView(method: Method): object {
  const traits = [
    method.appId === 'query' && 'APP_ID_IN_QUERY',
    method.appId === 'body' && 'APP_ID_IN_BODY',
    method.page?.cursorIn === 'body' && 'CURSOR_IN_BODY',
    method.csv === 'body' && 'FORMAT_IN_BODY',
    method.keyed && 'KEYED',
    method.safeToRepeat && 'SAFE_TO_REPEAT',
  ].flatMap((trait) => (trait ? [`Trait.${trait}`] : []));
  const texts = [method.id, method.httpMethod, method.path].map((text) => `"${text}"`);
  const values = [...texts, method.limitSeconds ?? 0, ...traits];
  const separator = values.join(', ').length > 106 ? `,${continuation}` : ', ';
  return { constant: constantCase(method.id), values: values.join(separator) };
}

export const resourceClass = (resource: Resource): string => `${capitalised(resource.name)}Resource`;

export function resourceView(resource: Resource): object {
  const methods = resource.methods.flatMap((method) => formsOf(method).flatMap((form) => overloads(method, form)));
  const code = methods.flatMap(({ result, parameters }) => [result, parameters]);
  return {
    imports: importsFor('resources', ['Caller Operations', ...code]),
    className: resourceClass(resource),
    doc: javadoc([resource.description], 0),
    methods,
  };
}
