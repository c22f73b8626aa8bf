import { flatDocument, referenceName, type Schema } from '@pushizo/openapi';
import openapiTypescript, { astToString, type OpenAPI3 } from 'openapi-typescript';
import type ts from 'typescript';
import { isFile, type Method } from './methods.ts';
import { docComment } from './text.ts';

type Schemas = Record<string, Schema>;

// Types of the SDK's own pass through openapi-typescript as string constants with this prefix.
const VERBATIM = 'verbatim:';

/** The names of the schemas that `root` leads to. */
function reachable(schemas: Schemas, root: unknown, found = new Set<string>()): Set<string> {
  for (const [, reference = ''] of JSON.stringify(root).matchAll(/"\$ref":"(#\/components\/schemas\/[^"]+)"/g)) {
    const name = referenceName(reference);
    if (!found.has(name)) reachable(schemas, schemas[name] ?? {}, found.add(name));
  }
  return found;
}

/** An input as its method takes it: the client supplies the app id, and the SDK reads a few fields of its own. */
function asArgument({ operation, app }: Method, schema: Schema): Schema {
  if (!schema.properties) return schema;
  const properties = { ...schema.properties };
  if (operation.takesIdempotencyKey) {
    properties.idempotencyKey = { type: 'string', description: 'The same as `idempotency_key`.' };
  }
  if (Object.values(properties).some(isFile)) {
    properties.filename = { type: 'string', description: "The default is the `File`'s name, else `upload.csv`." };
  }
  return { ...schema, properties, required: schema.required?.filter((name) => !(app && name === 'app_id')) ?? [] };
}

/** The property by which a union tells this schema from its other members, if it is in one. */
function tagOf(schemas: Schemas, name: string): string | undefined {
  const holds = ({ oneOf }: Schema): boolean => oneOf?.some(({ $ref = '' }) => referenceName($ref) === name) ?? false;
  return Object.values(schemas).find((union) => union.discriminator && holds(union))?.discriminator?.propertyName;
}

/** Points a schema at named types. What comes from the server may hold new enum values; what goes to it may hold dates. */
function adapt(schemas: Schemas, model: string, received: boolean): Schema {
  const schema = schemas[model] ?? {};
  const tag = schema.properties?.[tagOf(schemas, model) ?? ''];
  const verbatim = (type: string, { description, deprecated }: Schema): Schema => ({
    const: VERBATIM + type,
    description,
    deprecated,
  });
  const visit = (node: Schema): Schema => {
    if (node.$ref) {
      const name = referenceName(node.$ref);
      // An open tag would match any string, and its union would no longer narrow.
      const type = received && node !== tag && schemas[name]?.['x-open-enum'] ? `Open<${name}>` : name;
      return verbatim(type, { description: schemas[name]?.description, ...node });
    }
    if (isFile(node)) return verbatim('Upload', node);
    if (!received && node.format === 'date-time') {
      return verbatim(node.type?.includes('null') ? 'string | Date | null' : 'string | Date', node);
    }
    const { discriminator, format, example, examples, properties, additionalProperties, items, anyOf, oneOf } = node;
    return {
      ...node,
      // Each member has its tag as a constant already, and the rest would only clutter the comments.
      ...Object.fromEntries(Object.keys({ discriminator, format, example, examples }).map((key) => [key, undefined])),
      properties:
        properties && Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, visit(field)])),
      additionalProperties:
        typeof additionalProperties === 'object' ? visit(additionalProperties) : additionalProperties,
      items: items && visit(items),
      anyOf: anyOf?.map(visit),
      oneOf: oneOf?.map(visit),
    };
  };
  return JSON.parse(JSON.stringify(visit(schema)));
}

function declare(name: string, schema: Schema | undefined, type: ts.TypeNode): string {
  const text = astToString(type)
    .trim()
    .replaceAll(new RegExp(`"${VERBATIM}([^"]+)"(\\[\\])?`, 'g'), (_, own, array = '') =>
      array && own.includes('|') ? `(${own})[]` : own + array,
    )
    .replaceAll(/^ *(?:\* @(?:constant|enum \{\w+\})|\/\*\* @(?:constant|enum \{\w+\}) \*\/)\n/gm, '')
    .replaceAll('@description ', '')
    .replaceAll(/\/\*\*\n *\* (.*)\n *\*\//g, '/** $1 */')
    .replaceAll(/^(?: {4})+/gm, (indent) => indent.slice(indent.length / 2));
  const isInterface = 'members' in type && schema?.properties !== undefined;
  const declaration = isInterface ? `interface ${name} ${text}` : `type ${name} = ${text};`;
  return `${docComment([schema?.description])}export ${declaration}\n`;
}

const membersOf = (node: ts.Node | undefined): ts.PropertySignature[] =>
  (node as { members?: ts.PropertySignature[] } | undefined)?.members ?? [];

export async function renderModels(methods: Method[]): Promise<string> {
  const schemas: Schemas = { ...flatDocument.components.schemas };
  const inputs = methods.flatMap((method) => (method.input ? [{ method, ...method.input }] : []));
  for (const { method, model, schema } of inputs) schemas[model] = asArgument(method, schema);

  const received = reachable(schemas, [methods.map(({ operation }) => operation.responses), flatDocument.webhooks]);
  const sent = reachable(schemas, [
    inputs.map(({ model }) => ({ $ref: `#/components/schemas/${model}` })),
    methods.map(({ pathArguments }) => pathArguments),
  ]);
  const names = [...new Set([...received, ...sent])].sort();
  const adapted = names.map((name) => [name, adapt(schemas, name, received.has(name))]);

  const { openapi, info } = flatDocument;
  const source = { openapi, info, components: { schemas: Object.fromEntries(adapted) } };
  const nodes = await openapiTypescript(source as OpenAPI3, { defaultNonNullable: false });
  const components = (nodes as ts.InterfaceDeclaration[]).find((node) => node.name?.text === 'components');
  const declared = membersOf(components).flatMap(({ type }) => membersOf(type));
  const declarations = declared.map(({ name, type }) => {
    const { text } = name as ts.Identifier;
    return declare(text, schemas[text], type as ts.TypeNode);
  });
  return `import type { Open, Upload } from '../types.ts';\n\n${declarations.join('\n')}`;
}
