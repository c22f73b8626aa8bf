import { unescape as decodePercent } from 'node:querystring';
import { eachMember, isNode, type Node, record, remember } from '../json.ts';
import { InputError } from './error.ts';
import { linesOf } from './lines.ts';
import { locate, type Place } from './locate.ts';
import { maxDepth, type Parsed, parse } from './parse.ts';
import { isUrl, openSource, type Source } from './source.ts';

export interface File extends Parsed {
  path: string;
  text: string;
  /** What each reference in the file leads to, once followed. */
  targets: Map<string, unknown>;
  /** Schemas by `#anchor` and by `$id`. */
  anchors: Map<string, Node>;
  references: Set<string>;
  /** The files that it refers to, by their address as written. */
  neighbours: Map<string, File>;
}

const decodeReference = (text: string): string => (text.includes('%') ? decodePercent(text) : text);

/** An OpenAPI description, with every file that it refers to. */
export class Description {
  readonly root: Node;
  readonly files = new Map<string, File>();
  /** What `components/schemas` holds, in any of the files. */
  readonly schemas = new Map<string, Node>();
  readonly #names = new Map<unknown, string>();
  readonly #homes = new Map<object, File>();
  readonly #parsedYaml = new Map<string, unknown>();
  readonly #entry: File;

  /** `twin` is another version, whose unchanged files need no second parse. */
  constructor(
    readonly source: Source,
    twin?: Description,
  ) {
    for (const file of twin?.files.values() ?? [])
      if (file.syntax === 'yaml') this.#parsedYaml.set(file.text, file.data);
    this.#entry = this.#load(source.entry);
    this.root = record(this.#entry.data);
    const version = this.root.openapi ?? this.root.swagger;
    if (version === undefined ? !isNode(this.root.paths) : !/^3(\.[01](\.|$)|$)/.test(String(version))) {
      const found = version === undefined ? 'it has no "openapi" field' : `its version is ${version}`;
      const key = 'swagger' in this.root ? 'swagger' : 'openapi';
      throw this.error(this.root, key, `this is not an OpenAPI 3.0 or 3.1 description: ${found}`);
    }
    for (const file of this.files.values()) this.#loadNeighbours(file);
    for (const file of this.files.values()) this.#nameSchemas(record(record(record(file.data).components).schemas));
  }

  at(node: object, key?: string | number): Place {
    return { description: this, node, key };
  }

  error(node: object, key: string | undefined, reason: string): InputError {
    const [location] = locate(this, [this.at(node, key)]).values();
    return new InputError(this.#label(location?.file ?? this.source.entry), location?.line, reason);
  }

  nameOf(schema: unknown): string | undefined {
    return this.#names.get(schema);
  }

  /** What a reference written in `holder` leads to: by default its `$ref`. */
  target(holder: Node, reference: string = holder.$ref): unknown {
    const file = this.#homes.get(holder) ?? this.#entry;
    return file.targets.get(reference) ?? remember(file.targets, reference, () => this.#find(file, reference, holder));
  }

  /** Follows references to an object that is not a schema. */
  resolve(value: unknown): Node {
    let node = record(value);
    for (let hops = 0; typeof node.$ref === 'string'; hops++) {
      if (hops > maxDepth) throw this.error(node, '$ref', `the reference "${node.$ref}" leads back to itself`);
      node = record(this.target(node));
    }
    return node;
  }

  #label(path: string): string {
    return this.source.ref ? `${this.source.ref}:${path}` : path;
  }

  #load(path: string): File {
    return remember(this.files, path, () => {
      const text = this.source.read(path);
      const known = this.#parsedYaml.get(text);
      // A copy, because an object's identity tells which side it is on.
      const parsed: Parsed = known ? { data: structuredClone(known), syntax: 'yaml' } : parse(text, this.#label(path));
      const file: File = {
        ...parsed,
        path,
        text,
        targets: new Map(),
        anchors: new Map(),
        references: new Set(),
        neighbours: new Map(),
      };
      if (typeof file.data === 'object' && file.data !== null) this.#index(file, file.data);
      return file;
    });
  }

  #index(file: File, data: Node): void {
    const isEntry = file.path === this.source.entry;
    const path: (string | number)[] = [];
    const visit = (value: Node[string], key: string | number, node: Node): void => {
      if (typeof value === 'object' && value !== null) {
        if (key === 'mapping' && !isEntry) this.#homes.set(value, file);
        if (path.push(key) > maxDepth) {
          const [line] = linesOf(file.text, file.syntax, [path.map(String)]);
          throw new InputError(this.#label(file.path), line, `values nest more than ${maxDepth} deep`);
        }
        eachMember(value, visit);
        path.pop();
      } else if (key === '$ref' && typeof value === 'string') {
        file.references.add(value);
        if (!isEntry) this.#homes.set(node, file);
      } else if (key === '$anchor' || key === '$dynamicAnchor') file.anchors.set(`#${value}`, node);
      else if (key === '$id') file.anchors.set(value, node);
    };
    eachMember(data, visit);
  }

  #neighbour(from: File, address: string): File {
    return remember(from.neighbours, address, () => this.#load(this.source.sibling(from.path, address)));
  }

  /** A file that cannot be read is an error only if the comparison needs it: an example may refer to anything. */
  #loadNeighbours(file: File): void {
    for (const address of new Set([...file.references].map((reference) => reference.split('#')[0]))) {
      if (!address || isUrl(address) || !/\.(ya?ml|json)$/i.test(address)) continue;
      try {
        this.#neighbour(file, decodeReference(address));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  }

  #nameSchemas(schemas: Node): void {
    for (const [name, entry] of Object.entries(schemas)) {
      if (!isNode(entry)) continue;
      // An entry that only points into another file names the schema there.
      const elsewhere =
        typeof entry.$ref === 'string' && !entry.$ref.startsWith('#') && Object.keys(entry).length === 1;
      const schema = elsewhere ? this.resolve(entry) : entry;
      if (!this.schemas.has(name)) this.schemas.set(name, schema);
      if (!this.#names.has(schema)) this.#names.set(schema, name);
    }
  }

  #find(from: File, reference: string, holder: Node): unknown {
    const fail = (cause: string): InputError =>
      this.error(holder, '$ref' in holder ? '$ref' : undefined, `cannot follow the reference "${reference}": ${cause}`);
    const [address = '', fragment = ''] = reference.split('#').map(decodeReference);
    let file = from;
    let value: unknown = from.anchors.get(address);
    if (value === undefined) {
      if (isUrl(address)) throw fail('nothing is fetched from a network, so refer to a local copy');
      try {
        if (address) file = this.#neighbour(from, address);
      } catch (error) {
        throw error instanceof InputError && error.line === undefined ? fail(error.message) : error;
      }
      value = file.data;
    }
    if (fragment && !fragment.startsWith('/')) value = file.anchors.get(`#${fragment}`);
    for (const token of fragment.split('/').slice(1)) {
      const key = token.includes('~') ? token.replaceAll('~1', '/').replaceAll('~0', '~') : token;
      value = typeof value === 'object' && value && Object.hasOwn(value, key) ? (value as Node)[key] : undefined;
    }
    if (value === undefined) throw fail(`${this.#label(file.path)} has nothing there`);
    return value;
  }
}

/** Reads a description from a path or a `gitref:path`. Given another version, it reads the files they share faster. */
export const load = (location: string, cwd: string = process.cwd(), twin?: Description): Description =>
  new Description(openSource(location, cwd), twin);
