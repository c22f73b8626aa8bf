/** Who breaks: HTTP clients (and so SDKs too), only code written against generated SDKs, or nobody. */
export type Level = 'wire' | 'sdk' | 'compatible';

/** Whether the API's user sends or receives the data. A webhook's request is received. */
export type Flow = 'sent' | 'received';

/** The worst level of a change for each flow. The summary names the cases that are milder. */
export type Rule = Record<Flow, Level> & { summary: string };

const rule = (sent: Level, received: Level, summary: string): Rule => ({ sent, received, summary });
const always = (level: Level, summary: string): Rule => rule(level, level, summary);
const narrows = (summary: string): Rule => rule('wire', 'compatible', summary);
const widens = (summary: string): Rule => rule('compatible', 'wire', summary);

export const rules = {
  'operation-added': always('compatible', 'An operation, webhook or callback is new.'),
  'operation-removed': always('wire', 'An operation, webhook or callback is gone.'),
  'operation-renamed': always('sdk', 'The `operationId` changed or is gone.'),
  'operation-regrouped': always('sdk', 'The first tag changed; generators name a class after it.'),
  'server-changed': always('wire', 'None of the server URLs remains.'),
  deprecated: always('compatible', 'Something is now deprecated, or no longer is.'),
  'deprecated-removed': always(
    'wire',
    'Something deprecated is gone before its `x-sunset`. After that date: compatible. With no date: sdk.',
  ),
  'sunset-shortened': always('wire', 'An `x-sunset` date is earlier, gone or unreadable.'),
  'stability-lowered': always('wire', '`x-stability-level` is lower.'),

  'security-tightened': narrows('Credentials or scopes that were enough no longer are.'),
  'security-loosened': widens('Other credentials, or none, are now enough.'),
  'security-scheme-changed': always('wire', 'A scheme in use has another type, name or URL, or lost a flow.'),
  'access-narrowed': narrows('`x-scopes`, `x-org-key`, `x-plan-feature` or `x-rate-limit` admits less.'),
  'access-widened': always('compatible', 'One of those fields admits more.'),
  'pagination-changed': always(
    'wire',
    'A whole list now comes in pages. `x-pagination` lost or changed otherwise: sdk.',
  ),
  'idempotency-lost': always('sdk', 'The `Idempotency-Key` header or `x-safe-to-repeat` is gone.'),
  'capability-added': always('compatible', '`x-pagination` or `x-safe-to-repeat` is new.'),

  'parameter-added': always('compatible', 'An optional parameter or header is new.'),
  'required-parameter-added': narrows('A required parameter or header is new.'),
  'parameter-removed': always('wire', 'A parameter or header is gone. Optional and received: sdk.'),
  'path-arguments-changed': always('sdk', 'Path parameters are renamed or reordered.'),
  'serialization-changed': always('wire', '`style`, `explode`, `encoding` or `xml` writes the value another way.'),
  'body-added': narrows('A request body is new. Optional: compatible.'),
  'body-removed': always('wire', 'A request body is gone.'),
  'media-type-added': always('compatible', 'A media type is new.'),
  'media-type-removed': always('wire', 'A media type is gone, and none that covers it remains.'),
  'status-added': always('compatible', 'A status is new.'),
  'status-removed': always('wire', 'A success or redirect status is gone. Other statuses: compatible.'),
  'became-required': narrows('A parameter, header, body or property is now required.'),
  'became-optional': widens('A parameter, header, body or property is now optional.'),

  'type-changed': always('wire', 'The type is another. Where the value travels as text that still fits: sdk.'),
  'type-narrowed': narrows('Fewer types are allowed.'),
  'type-widened': widens('More types are allowed.'),
  'null-removed': narrows('`null` is no longer allowed.'),
  'null-added': widens('`null` is now allowed.'),
  'enum-value-removed': rule('wire', 'sdk', 'An `enum` or `const` lost values.'),
  'enum-value-added': widens('An `enum` or `const` gained values. In an open enum: compatible.'),
  'enum-opened': rule('compatible', 'sdk', 'A closed enum is now marked open.'),
  'constraint-tightened': narrows('A limit, pattern, format, enum or condition is new or stricter.'),
  'constraint-loosened': widens('A limit, pattern, format, enum or condition is gone or looser.'),
  'constraint-changed': always('wire', 'A constraint is replaced by one that is not known to be stricter or looser.'),
  'default-changed': narrows("A parameter's default changed or is gone. In a body: sdk. A first default: compatible."),
  'property-added': widens('An optional property is new. Unless the object was closed: compatible.'),
  'required-property-added': always('wire', 'A required property is new. Received in an open object: compatible.'),
  'property-removed': always('wire', 'A property is gone. Sent in an open object, or optional and received: sdk.'),
  'branch-added': widens('A union gained a branch. In an open union: compatible. If another branch covers it: sdk.'),
  'branch-removed': rule('wire', 'sdk', 'A union lost a branch. If another branch covers it: sdk.'),
  'branches-overlap': always('wire', 'A value matches several branches of a `oneOf` on one side only.'),
  'discriminator-changed': always('wire', 'A discriminator reads another property, or a value selects another schema.'),
  'discriminator-added': rule('sdk', 'compatible', 'A discriminator is new.'),
  'discriminator-removed': always('sdk', 'A discriminator is gone.'),
  'schema-renamed': always('sdk', 'A named schema has another name, or another takes its place.'),
  'schema-removed': always('sdk', 'A named schema that nothing referred to is gone.'),
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof rules;

export const severity: Record<Level, number> = { compatible: 0, sdk: 1, wire: 2 };
export const milder = (a: Level, b: Level = 'wire'): Level => (severity[a] < severity[b] ? a : b);
