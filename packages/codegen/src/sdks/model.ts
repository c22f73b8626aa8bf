// The contract as SDKs see it, in no particular language. Names are the contract's own.

/** Named scalars, lists and maps are spelt out; only enums of strings and objects keep a name. */
export type Type = { nullable: boolean } & (
  | { kind: 'string' | 'datetime' | 'number' | 'boolean' | 'file' | 'any' }
  | { kind: 'integer'; bits: 32 | 64 }
  | { kind: 'array'; items: Type }
  | { kind: 'map'; values: Type; ordered: boolean }
  | { kind: 'enum' | 'object'; name: string }
);

export interface Field {
  /** As on the wire. */
  name: string;
  /** On one line; empty when there is none. */
  description: string;
  type: Type;
  required: boolean;
  /** The one value that it can have, such as the tag of a union's variant. */
  constant?: string | undefined;
}

export interface EnumModel {
  name: string;
  description: string;
  values: string[];
  /** A distinct name for each value, in snake case. */
  names: string[];
  /** The server may add values. */
  open: boolean;
}

export interface ObjectModel {
  name: string;
  description: string;
  /** For a union, the fields of all its variants together, which suits a language without sum types. */
  fields: Field[];
  /** Several tags may share a variant. */
  union: { discriminator: string; variants: { tag: string; name: string }[] } | undefined;
  inRequests: boolean;
  inResponses: boolean;
  /** It is only ever a variant of a union, so a language that merges the variants can leave it out. */
  onlyVariant: boolean;
  /** It contains itself, at some depth. */
  recursive: boolean;
}

export type PathPart = { literal: string } | { argument: string } | { appId: true };

export interface Method {
  /** `resource.name`. */
  id: string;
  resource: string;
  name: string;
  summary: string;
  description: string;
  deprecated: boolean;
  httpMethod: string;
  /** With its `{placeholders}`. */
  path: string;
  pathParts: PathPart[];
  /** In order, without the app id. */
  pathArguments: Field[];
  /** Without the app id, and without the `format` that `csv` stands for. */
  query: Field[];
  /** Where the call's or client's app id goes. A path needs one; elsewhere it is left out when there is none. */
  appId: 'path' | 'query' | 'body' | undefined;
  /** A JSON body. */
  body: { type: Type; required: boolean } | undefined;
  /** The parts of a multipart body. */
  multipart: Field[] | undefined;
  result: Type;
  /** For a cursor list: the type of `data`'s items, and where the next `cursor` goes. */
  page: { item: Type; cursorIn: 'query' | 'body' } | undefined;
  /** It honours idempotency keys. */
  keyed: boolean;
  /** It may be sent again without a key. */
  safeToRepeat: boolean;
  /** Set if it has a narrow rate limit of its own, which its headers describe: the time that bucket takes to fill. */
  limitSeconds: number | undefined;
  /** Set if it can answer CSV text: the place where `format` must then be `csv`. */
  csv: 'query' | 'body' | undefined;
  /** A valid call, without an app id, and the answer to it. */
  example: { path: string[]; query: Record<string, unknown>; body: unknown; result: unknown };
}

export interface Resource {
  name: string;
  description: string;
  methods: Method[];
}

export interface Api {
  version: string;
  baseUrl: string;
  resources: Resource[];
  /** By name. */
  enums: EnumModel[];
  /** By name. */
  objects: ObjectModel[];
  /** `name` is the code without its prefix, such as `NOT_FOUND`. */
  errorCodes: { code: string; name: string; status: number; description: string }[];
  /** The tags of the union `WebhookEvent`, each with the type of its `data` field. */
  webhookEvents: { type: string; description: string; data: Type }[];
}
