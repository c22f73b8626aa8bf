export const pascalCase = (name: string): string =>
  name.replace(/(?:^|[._-])(\w)/g, (_, letter) => letter.toUpperCase());

export const camelCase = (name: string): string => name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** A doc comment of the paragraphs that are there, with its line break. */
export function docComment(paragraphs: (string | false | undefined)[], indent = ''): string {
  const text = paragraphs.filter(Boolean).join('\n\n').trim().replaceAll('*/', '*\\/');
  if (!text) return '';
  if (!text.includes('\n')) return `${indent}/** ${text} */\n`;
  const lines = text.split('\n').map((line) => `${indent} * ${line}`.trimEnd());
  return `${indent}/**\n${lines.join('\n')}\n${indent} */\n`;
}
