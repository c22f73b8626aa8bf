// The views of models, query parameters and enums.
import type { EnumModel, Field, ObjectModel, Type } from '../../model.ts';
import { api } from '../../prepare.ts';
import { wrap } from '../../text.ts';
import { capitalised, enumConstant, identifier, importsFor, javadoc, spell } from './spelling.ts';

function decoder(type: Type): string {
  if (type.kind === 'array') return `Decoder.list(${decoder(type.items)})`;
  if (type.kind === 'map') return `Decoder.map(${decoder(type.values)})`;
  if (type.kind === 'enum') return `Decoder.text(${type.name}::of)`;
  return type.kind === 'object' ? `${type.name}.SHAPE` : `Decoder.${spell(type).toUpperCase()}`;
}

const singular = (name: string): string =>
  capitalised(name)
    .replace(/ies$/, 'y')
    .replace(/(?<=ias)es$|s$/, '');

export const putterName = (field: Field): string => `put${singular(field.name)}`;
export const adderName = ({ name }: Field): string => `${name.endsWith('s') ? 'add' : 'addTo'}${singular(name)}`;

function fieldView(field: Field, received: boolean) {
  const { name, description, type, required } = field;
  const ordered = type.kind === 'map' && type.ordered;
  const sentence = (...parts: (string | false)[]): string[] => [parts.filter(Boolean).join(' ')];
  return {
    wireName: name,
    type: spell(type),
    parameterType: spell(type).replace(/^Map<String, Object>$/, 'Map<String, ?>'),
    decoder: decoder(type),
    getter: `get${capitalised(name)}`,
    getterDoc: javadoc(received ? sentence(description, (type.nullable || !required) && 'May be null.') : [], 4),
    setter: identifier(name),
    setterDoc: javadoc(
      sentence(
        description,
        required && 'Required.',
        type.nullable && 'Null is sent as `null`.',
        ordered && `Order matters, and \`Map.of\` has none: prefer \`${putterName(field)}\`.`,
      ),
      8,
    ),
    store: type.nullable ? 'setNullable' : 'set',
    adder: type.kind === 'array' && { method: adderName(field), itemType: spell(type.items) },
    putter: type.kind === 'map' && { method: putterName(field), itemType: spell(type.values) },
  };
}

/** One typed accessor of a webhook event's `data` for each of its shapes. */
const webhookPayloads = [...new Set(api.webhookEvents.map(({ data }) => spell(data)))].map((type) => {
  const tags = api.webhookEvents.filter(({ data }) => spell(data) === type).map((event) => event.type);
  return {
    type,
    getter: `get${type.replace(/^Webhook|Event(?=Data$)/g, '')}`,
    tags: wrap(tags.map((tag) => `"${tag}"`).join(', '), 96).join(`\n${' '.repeat(20)}`),
    doc: javadoc([`The data, if the type is ${tags.map((tag) => `\`${tag}\``).join(' or ')}.`], 4),
  };
});

type Shape = Pick<ObjectModel, 'name' | 'description' | 'fields' | 'inRequests' | 'inResponses'>;

export function modelView(model: Shape, inPackage: string): object {
  const fields = model.fields.map((field) => fieldView(field, model.inResponses));
  const payloads = model.name === 'WebhookEvent' ? webhookPayloads : [];
  const code = ['Fields Model Shape', model.inRequests ? 'Map' : '', payloads.length > 0 ? 'Optional' : ''];
  return {
    package: inPackage,
    imports: importsFor(inPackage, [...code, ...fields.flatMap(({ type, decoder }) => [type, decoder])]),
    name: model.name,
    doc: javadoc([model.description], 0),
    buildable: model.inRequests,
    fields,
    payloads,
  };
}

export const enumView = ({ name, description, names, values }: EnumModel): object => ({
  name,
  doc: javadoc([description], 0),
  constants: names.map((words, index) => ({ constant: enumConstant(words), value: values[index] })),
});
