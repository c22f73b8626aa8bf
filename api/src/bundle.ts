import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import type { Document } from './openapi.ts';

export const contractFolder = join(import.meta.dirname, '..');

export type Resource = Partial<Pick<Document, 'tags' | 'paths' | 'webhooks' | 'components'>>;

const read = (filename: string): unknown => load(readFileSync(filename, 'utf8'), { filename });

/** The files of `resources/`, by name. */
export function readResources(folder = contractFolder): Map<string, Resource> {
  const names = readdirSync(join(folder, 'resources')).filter((name) => name.endsWith('.yaml'));
  return new Map(names.sort().map((name) => [name, read(join(folder, 'resources', name)) as Resource]));
}

function addOnce(target: object, entries: object | undefined, file: string): void {
  const taken = Object.keys(entries ?? {}).find((name) => name in target);
  if (taken) throw new Error(`${file} defines ${taken}, which another resource file defines too.`);
  Object.assign(target, entries);
}

const withLocalReferences = (document: Document): Document =>
  JSON.parse(JSON.stringify(document).replaceAll(/"\.\/[\w/-]+\.yaml#/g, '"#'));

/** Joins the contract's files into one document. Component names are unique, so a reference only loses its file. */
export function bundle(folder = contractFolder): Document {
  const document: Document = { ...(read(join(folder, 'openapi.yaml')) as Document), tags: [], paths: {}, webhooks: {} };
  const components: Record<string, object> = document.components;
  for (const [file, resource] of readResources(folder)) {
    document.tags.push(...(resource.tags ?? []));
    addOnce(document.paths, resource.paths, file);
    addOnce(document.webhooks, resource.webhooks, file);
    for (const [kind, entries] of Object.entries(resource.components ?? {})) {
      components[kind] ??= {};
      addOnce(components[kind], entries, file);
    }
  }
  return withLocalReferences(document);
}

/** The sandbox's controls. Their references still need the components of the main document. */
export const bundleSandbox = (): Document =>
  withLocalReferences(read(join(contractFolder, 'sandbox.yaml')) as Document);
