// How Go spells the contract's names, types and example values.
import type { Field, Type } from '../model.ts';
import { api, fieldsOf } from '../prepare.ts';
import { block, literal, snakeCase } from '../text.ts';

const initialisms = new Map(
  'AB API APNs CSV CTR DKIM DMARC DNS FCM GSM HTML ID IDs IOS IP ISO IYS JSON JWK MAU MJML OK OS PEM SDK SES SID SKU SMS SMTP SPF TTL URL URLs UTC'
    .split(' ')
    .map((word) => [word.toLowerCase(), word]),
);
const capital = (word: string): string => initialisms.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1);
const quote = JSON.stringify;

export const exported = (name: string): string => snakeCase(name).split('_').map(capital).join('');

export function unexported(name: string): string {
  const [first, ...rest] = snakeCase(name).split('_');
  return first + rest.map(capital).join('');
}

const scalars = {
  string: 'string',
  datetime: 'time.Time',
  number: 'float64',
  integer: 'int64',
  boolean: 'bool',
  file: 'io.Reader',
  any: 'any',
};
const hasNil = (type: Type): boolean => ['array', 'map', 'any', 'file'].includes(type.kind);

/** The type, whether or not it may be null. */
export function bare(type: Type, prefix = ''): string {
  const inner = (item: Type): string => (item.nullable && !hasNil(item) ? '*' : '') + bare(item, prefix);
  if (type.kind === 'array') return `[]${inner(type.items)}`;
  if (type.kind !== 'map') return 'name' in type ? prefix + exported(type.name) : scalars[type.kind];
  return type.ordered ? `${prefix}Localized[${inner(type.values)}]` : `map[string]${inner(type.values)}`;
}

type Holder = 'value' | 'pointer' | 'nullable';

/** A pointer only where the zero value could be meant, and `Nullable` only where a request tells absent from null. */
export function holderOf({ type, required }: Field, sent: boolean): Holder {
  if (sent && type.nullable && !required && type.kind !== 'any') return 'nullable';
  if (hasNil(type)) return 'value';
  if (type.nullable) return 'pointer';
  return required || type.kind === 'enum' || type.kind === 'datetime' ? 'value' : 'pointer';
}

export function fieldType(field: Field, sent: boolean): string {
  const type = bare(field.type);
  return { value: type, pointer: `*${type}`, nullable: `Nullable[${type}]` }[holderOf(field, sent)];
}

const composite = (type: string, items: string[]): string => block(`${type}{`, items, '}', '\t');

const untyped = (value: unknown): string =>
  literal(value, {
    indent: '\t',
    list: ['[]any{', '}'],
    map: ['map[string]any{', '}'],
    entry: (key, item) => `${quote(key)}: ${item}`,
    scalar: (item) => (item === null ? 'nil' : quote(item)),
  });

function held(value: unknown, type: Type, holder: Holder): string {
  if (value === null) return holder === 'nullable' ? `pushizo.Null[${bare(type, 'pushizo.')}]()` : 'nil';
  const text = goValue(value, type);
  const numeric = type.kind === 'integer' || type.kind === 'number';
  if (holder === 'value') return text;
  if (holder === 'nullable') return `pushizo.Value${numeric ? `[${bare(type)}]` : ''}(${text})`;
  if (type.kind === 'object') return `&${text}`;
  return `pushizo.${type.kind === 'enum' || type.kind === 'datetime' ? 'Ptr' : capital(bare(type))}(${text})`;
}

export function structOf(name: string, fields: Field[], value: object): string {
  const items = Object.entries(value).map(([key, item]) => {
    const field = fields.find((candidate) => candidate.name === key);
    if (!field) throw new Error(`The example of ${name} has the unknown field ${key}.`);
    return `${exported(key)}: ${held(item, field.type, holderOf(field, true))}`;
  });
  return composite(name, items);
}

function timeOf(text: string): string {
  const parts = new Date(text).toISOString().split(/\D/).slice(0, 6).map(Number);
  return `time.Date(${parts.join(', ')}, 0, time.UTC)`;
}

/** An example value, as a user of the package writes it. */
export function goValue(value: unknown, type: Type): string {
  const name = bare(type, 'pushizo.');
  const element = (item: unknown, of: Type): string =>
    held(item, of, of.nullable && !hasNil(of) ? 'pointer' : 'value').replace(`${bare(of, 'pushizo.')}{`, (open) =>
      of.kind === 'object' || of.kind === 'array' ? '{' : open,
    );
  switch (type.kind) {
    case 'object':
      return structOf(name, fieldsOf(type), value as object);
    case 'array':
      return composite(
        name,
        (value as unknown[]).map((item) => element(item, type.items)),
      );
    case 'map': {
      const entries = Object.entries(value as object);
      if (type.ordered && entries.length > 0) {
        const pairs = entries.map(([key, item]) => `(${quote(key)}, ${goValue(item, type.values)})`);
        return `pushizo.Localize${pairs.join('.With')}`;
      }
      return composite(
        name,
        entries.map(([key, item]) => `${quote(key)}: ${element(item, type.values)}`),
      );
    }
    case 'enum': {
      const model = api.enums.find((candidate) => candidate.name === type.name);
      return name + exported(String(model?.names[model.values.indexOf(String(value))]));
    }
    case 'datetime':
      return timeOf(String(value));
    case 'file':
      return `strings.NewReader(${quote(value)})`;
    default:
      return untyped(value);
  }
}
