// How PHP writes types, values and comments.
import type { Field, Type } from '../../model.ts';
import { type LiteralStyle, wrap } from '../../text.ts';

export const quote = (text: string): string => `'${text.replaceAll(/['\\]/g, '\\$&')}'`;

export const style: LiteralStyle = {
  indent: '    ',
  list: ['[', ']'],
  map: ['[', ']'],
  entry: (key, value) => `${quote(key)} => ${value}`,
  scalar(value) {
    if (typeof value !== 'string') return JSON.stringify(value);
    // Only double quotes can spell a line break.
    return /[\r\n]/.test(value) ? JSON.stringify(value).replaceAll('$', '\\$') : quote(value);
  },
};

const scalars = { string: 'string', integer: 'int', number: 'int|float', boolean: 'bool', any: 'mixed' };

/** A type as PHPStan and Psalm read it. `named` spells a model; a time that is only sent may be an object. */
export function spell(type: Type, sent: boolean, named = (name: string): string => name): string {
  let text: string;
  if (type.kind === 'array') text = `list<${spell(type.items, sent, named)}>`;
  else if (type.kind === 'map') text = `array<string, ${spell(type.values, sent, named)}>`;
  else if (type.kind === 'datetime') text = sent ? '\\DateTimeInterface|string' : 'string';
  else if (type.kind === 'file') text = 'string|resource';
  else text = 'name' in type ? named(type.name) : scalars[type.kind as keyof typeof scalars];
  return type.nullable && type.kind !== 'any' ? `${text}|null` : text;
}

export function arrayShape(fields: Field[], typeOf: (field: Field) => string): string[] {
  const entries = fields.map((field) => {
    const key = /^[a-z_]\w*$/i.test(field.name) ? field.name : quote(field.name);
    return `${key}${field.required ? '' : '?'}: ${field.constant ? quote(field.constant) : typeOf(field)}`;
  });
  const line = `array{${entries.join(', ')}}`;
  return line.length <= 72 ? [line] : ['array{', ...entries.map((entry) => `    ${entry},`), '}'];
}

/** Puts text before the first of some lines, and after the last. */
export const around = (before: string, lines: string[], after = ''): string[] =>
  `${before}${lines.join('\n')}${after}`.split('\n');

export const prose = (text: string): string[] => wrap(text, 110);

export const fieldNotes = (fields: Field[]): string[] =>
  fields.flatMap(({ name, description }) =>
    description ? wrap(`\`${name}\`: ${description}`, 108).map((line, i) => `${i === 0 ? '-' : ' '} ${line}`) : [],
  );

export function docBlock(paragraphs: string[][], indent = ''): string {
  const lines = paragraphs.filter((lines) => lines.length > 0).flatMap((lines, i) => (i > 0 ? ['', ...lines] : lines));
  const body = lines.map((line) => ` * ${line.replaceAll('*/', '*\\/')}`.trimEnd());
  return ['/**', ...body, ' */'].map((line) => indent + line).join('\n');
}
