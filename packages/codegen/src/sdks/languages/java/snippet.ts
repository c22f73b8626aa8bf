// An example call, with its builders spelt out.
import type { Field, Method, Type } from '../../model.ts';
import { api, fieldsOf } from '../../prepare.ts';
import { block } from '../../text.ts';
import { adderName, putterName } from './models.ts';
import { enumConstant, identifier, paramsClass } from './spelling.ts';

const any: Type = { kind: 'any', nullable: true };
const indent = '    ';
const call = (name: string, values: string[]): string =>
  values.length === 1 ? `${name}(${values})` : block(`${name}(`, values, ')', indent, false);

function steps(field: Field, given: unknown): string[] {
  const { type } = field;
  const entries = Object.entries(given ?? {});
  if (type.kind === 'map' && entries.length > 0) {
    return entries.map(([key, item]) => call(putterName(field), [JSON.stringify(key), value(item, type.values)]));
  }
  if (type.kind === 'array' && entries.length > 0) {
    return entries.map(([, item]) => call(adderName(field), [value(item, type.items)]));
  }
  return [call(identifier(field.name), [value(given, type)])];
}

function built(name: string, fields: Field[], given: object): string {
  const set = Object.entries(given).flatMap(([key, item]) => {
    const field = fields.find((candidate) => candidate.name === key);
    return field ? steps(field, item) : [call('putAdditionalProperty', [JSON.stringify(key), value(item, any)])];
  });
  const chain = [`${name}.builder()`, ...set, 'build()'];
  const line = chain.join('.');
  return line.length <= 80 && !line.includes('\n') ? line : chain.join('\n.').replaceAll('\n', `\n${indent}`);
}

function value(given: unknown, type: Type): string {
  const text = JSON.stringify(given);
  if (given === null) return text;
  if (type.kind === 'object') return built(type.name, fieldsOf(type), given as object);
  if (type.kind === 'enum') {
    const model = api.enums.find(({ name }) => name === type.name);
    return `${type.name}.${enumConstant(String(model?.names[model.values.indexOf(String(given))]))}`;
  }
  if (type.kind === 'datetime') return `Instant.parse(${text})`;
  if (type.kind === 'file') return `FileUpload.ofText(${text})`;
  if (type.kind === 'integer' && type.bits === 64) return `${text}L`;
  if (type.kind === 'number' && Number.isInteger(given)) return `${text}.0`;
  if (typeof given !== 'object') return text;
  const inner = type.kind === 'array' ? type.items : type.kind === 'map' ? type.values : any;
  const items = Object.entries(given).map(
    ([key, item]) => (Array.isArray(given) ? '' : `${JSON.stringify(key)}, `) + value(item, inner),
  );
  return call(Array.isArray(given) ? 'List.of' : 'Map.of', items);
}

export function snippet(method: Method): string {
  const { example, body, page } = method;
  const values = [
    ...method.pathArguments.map(({ type }, index) => value(example.path[index], type)),
    ...(method.multipart ?? []).map(({ name, type }) => value((example.body as Record<string, unknown>)[name], type)),
    ...(body && example.body ? [value(example.body, body.type)] : []),
    ...(Object.keys(example.query).length > 0 ? [built(paramsClass(method), method.query, example.query)] : []),
  ];
  const text = `hs.${identifier(method.resource)}().${identifier(method.name + (page ? 'All' : ''))}(${values.join(', ')})`;
  return page ? `for (var item : ${text}) {\n${indent}System.out.println(item);\n}` : `var result = ${text};`;
}
