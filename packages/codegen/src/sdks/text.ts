// Spelling helpers that the languages share.
import { snakeCase } from 'change-case';

export { camelCase, constantCase, pascalCase, snakeCase } from 'change-case';

/** Breaks text into lines of at most `width` characters, where its words allow. */
export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`\\S(?:.{0,${width - 2}}\\S)?(?=\\s|$)|\\S+`, 'g')) ?? [];
}

/** Words for an enum value that differ from those of its siblings: `-created_at` becomes `created_at_desc`. */
export const enumWords = (value: string): string => value.replace(/^-(.*)/, '$1_desc').replace('*', 'all');

/** A distinct name for each value. Of `email` and `Email`, the later one becomes `email_alias`. */
export function enumNames(values: string[]): string[] {
  const names = values.map((value) => snakeCase(enumWords(value)));
  const letters = names.map((name) => name.replaceAll('_', ''));
  return names.map((name, index) => (letters.indexOf(String(letters[index])) < index ? `${name}_alias` : name));
}

/** `open`, the items and `close`: on one line if that is short, else one item a line. */
export function block(open: string, items: string[], close: string, indent: string, trailingComma = true): string {
  const line = `${open}${items.join(', ')}${close}`;
  if (line.length <= 72 && !line.includes('\n')) return line;
  const lines = items.join(',\n').replaceAll(/^/gm, indent);
  return `${open.trimEnd()}\n${lines}${trailingComma ? ',' : ''}\n${close.trimStart()}`;
}

/** How a language writes JSON values. */
export interface LiteralStyle {
  indent: string;
  list: [open: string, close: string];
  map: [open: string, close: string];
  entry(key: string, value: string): string;
  scalar(value: unknown): string;
}

export function literal(value: unknown, style: LiteralStyle): string {
  if (value === null || typeof value !== 'object') return style.scalar(value);
  const [open, close] = Array.isArray(value) ? style.list : style.map;
  const items = Array.isArray(value)
    ? value.map((item) => literal(item, style))
    : Object.entries(value).map(([key, item]) => style.entry(key, literal(item, style)));
  return items.length > 0 ? block(open, items, close, style.indent) : open.trim() + close.trim();
}
