import type { Document, MediaType, Operation, Schema } from '../src/index.ts';
import { document, operations, referenceName } from '../src/index.ts';

/** A schema or an example, with a name that says where the contract has it. */
export interface Placed extends MediaType {
  where: string;
}

const media = (where: string, content: Record<string, MediaType> = {}): Placed[] =>
  Object.entries(content).map(([type, entry]) => ({ where: `${where} ${type}`, ...entry }));

export function requestBodies(list: Operation[] = operations): Placed[] {
  return list.flatMap(({ id, path, method }) => {
    const source = document.paths[path]?.[method.toLowerCase() as Lowercase<typeof method>];
    return media(`${id} request`, source?.requestBody?.content);
  });
}

export const responseBodies: Placed[] = operations.flatMap(({ id, responses }) =>
  Object.entries(responses).flatMap(([status, response]) => media(`${id} ${status}`, response.content)),
);

export const webhookBodies: Placed[] = Object.entries(document.webhooks).flatMap(([name, item]) =>
  media(`webhook ${name}`, item.post?.requestBody?.content),
);

export const parameters: Placed[] = [
  ...operations.flatMap(({ id, pathParameters, queryParameters }) =>
    [...pathParameters, ...queryParameters].map((parameter) => ({ where: `${id} ${parameter.name}`, ...parameter })),
  ),
  ...Object.entries(document.components.parameters).map(([where, parameter]) => ({ where, ...parameter })),
];

/** The schema and all that are written inside it. References are not followed. */
export function nested(where: string, schema: Schema): Placed[] {
  const { properties = {}, items, additionalProperties, allOf = [], anyOf = [], oneOf = [] } = schema;
  const children: [string, Schema | boolean | undefined][] = [
    ...Object.entries(properties),
    ...Object.entries([...allOf, ...anyOf, ...oneOf]),
    ['items', items],
    ['*', additionalProperties],
  ];
  return [
    { where, schema },
    ...children.flatMap(([key, child]) => (typeof child === 'object' ? nested(`${where}.${key}`, child) : [])),
  ];
}

/** Every schema that a value of one of the roots can meet. */
export function reachable(source: Document, roots: Placed[]): Placed[] {
  const found = roots.flatMap(({ where, schema }) => nested(where, schema));
  const followed = new Set<string>();
  for (const { schema } of found) {
    if (!schema.$ref || followed.has(schema.$ref)) continue;
    followed.add(schema.$ref);
    const name = referenceName(schema.$ref);
    found.push(...nested(name, source.components.schemas[name] as Schema));
  }
  return found;
}

export const places = (list: Placed[]): string[] => list.map(({ where }) => where);
