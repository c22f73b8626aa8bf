import yaml from 'js-yaml';
import { InputError } from './error.ts';

export const maxDepth = 200;
const maxAliasedValues = 5_000_000;

/** YAML 1.2 with merge keys, so that `2027-01-02` and `no` stay text. */
const schema = yaml.CORE_SCHEMA.extend({
  implicit: [new yaml.Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' })],
});

export interface Parsed {
  data: unknown;
  syntax: 'json' | 'yaml';
}

export function loadYaml(text: string, listener?: yaml.LoadOptions['listener']): unknown {
  // The parser counts a node up to twice. `json` lets a repeated key win, as it does in JSON.
  const options = { schema, json: true, listener, maxDepth: 2 * maxDepth, maxTotalMergeKeys: maxAliasedValues };
  return yaml.load(text, options);
}

/** Aliases share objects, so a few lines can stand for billions of values, or for a value that holds itself. */
function refuseAliasBomb(data: unknown, name: string, text: string): void {
  const sizes = new Map<object, number>();
  const refuse = (reason: string): never => {
    const alias = text.search(/(?<=[\s[,])\*[\w-]+\s*(?:[,\]}]|$)/m);
    throw new InputError(name, alias < 0 ? undefined : lineAt(text, alias), reason);
  };
  const measure = (value: unknown): number => {
    if (typeof value !== 'object' || value === null) return 1;
    let size = sizes.get(value);
    if (size === 0) refuse('a YAML alias refers to a value that contains it; use $ref for recursion');
    if (size !== undefined) return size;
    sizes.set(value, 0);
    size = 1;
    for (const inner of Object.values(value)) size += measure(inner);
    if (size > maxAliasedValues + text.length) refuse('YAML aliases expand to more than 5 million values');
    sizes.set(value, size);
    return size;
  };
  measure(data);
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

export function parse(text: string, name: string): Parsed {
  if (/^\s*[{[]/.test(text)) {
    try {
      return { data: JSON.parse(text), syntax: 'json' };
    } catch {
      // It may be YAML in flow style. If it is not, the YAML parser names the line.
    }
  }
  try {
    const data = loadYaml(text);
    if (text.includes('&') && text.includes('*')) refuseAliasBomb(data, name, text);
    return { data, syntax: 'yaml' };
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const reason = error.reason.includes('maxDepth') ? `values nest more than ${maxDepth} deep` : error.reason;
    throw new InputError(name, error.mark ? error.mark.line + 1 : undefined, reason);
  }
}
