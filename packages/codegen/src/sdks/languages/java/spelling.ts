// How Java spells the contract's names, types and comments.
import type { Method, Type } from '../../model.ts';
import { api } from '../../prepare.ts';
import { camelCase, pascalCase, wrap } from '../../text.ts';

const reserved = new Set(
  'abstract assert boolean break build byte case catch char class const continue default do double else enum extends false final finally float for goto if implements import instanceof int interface long native new null package private protected public return short static super switch synchronized this throw throws transient true try void volatile while'.split(
    ' ',
  ),
);
const merged = { mergeAmbiguousCharacters: true };

export const capitalised = (name: string): string => pascalCase(name, merged);
export const identifier = (name: string): string => camelCase(name, merged) + (reserved.has(name) ? 'Value' : '');
export const enumConstant = (words: string): string => words.toUpperCase().replace(/^(?=\d)/, 'VALUE_');
export const paramsClass = (method: Method): string => `${capitalised(method.id)}Params`;

const scalars = {
  string: 'String',
  datetime: 'Instant',
  number: 'Double',
  boolean: 'Boolean',
  file: 'FileUpload',
  any: 'Object',
};

export function spell(type: Type): string {
  if (type.kind === 'array') return `List<${spell(type.items)}>`;
  if (type.kind === 'map') return `Map<String, ${spell(type.values)}>`;
  if (type.kind === 'integer') return type.bits === 32 ? 'Integer' : 'Long';
  return 'name' in type ? type.name : scalars[type.kind];
}

export function javadoc(paragraphs: (string | false)[], indent: number, tags: string[] = []): string {
  const escaped = (text: string): string =>
    text
      .replaceAll(/[&<>@\\]|(?<=\*)\//g, (character) => `&#${character.charCodeAt(0)};`)
      .replaceAll(/`([^`]+)`/g, (_, code) => (/[&{}]/.test(code) ? `<code>${code}</code>` : `{@code ${code}}`));
  const lines = (text: string): string[] => wrap(text, 112 - indent);
  const blocks = [
    ...paragraphs.filter(Boolean).map((text, index) => lines((index > 0 ? '<p>' : '') + escaped(String(text)))),
    tags.flatMap((tag) => lines(`@${escaped(tag)}`)),
  ];
  const text = blocks.flatMap((block) => (block.length > 0 ? [block.join('\n')] : [])).join('\n\n');
  if (!text) return '';
  const comment = text.includes('\n') ? `/**\n${text.replaceAll(/^/gm, ' * ')}\n */` : `/** ${text} */`;
  return comment.replaceAll(/ +$/gm, '').replaceAll(/^/gm, ' '.repeat(indent));
}

const classesByPackage = {
  'io.pushizo': ['FileUpload', 'Model', 'PagedIterable', 'RequestOptions'],
  'io.pushizo.internal': ['Caller', 'Decoder', 'Fields', 'Operations', 'Shape'],
  'io.pushizo.models': [...api.enums, ...api.objects].map(({ name }) => name),
  'io.pushizo.params': api.resources.flatMap((resource) => resource.methods).map(paramsClass),
  'java.time': ['Instant'],
  'java.util': ['List', 'Map', 'Optional'],
};

/** The imports that these pieces of code need in a package of ours. */
export function importsFor(ownPackage: string, code: string[]): string[] {
  const words = new Set(code.join(' ').match(/\w+/g));
  return Object.entries(classesByPackage)
    .filter(([name]) => name !== `io.pushizo.${ownPackage}`)
    .flatMap(([name, classes]) => classes.filter((simple) => words.has(simple)).map((simple) => `${name}.${simple}`))
    .sort();
}
