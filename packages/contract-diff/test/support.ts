import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { diff } from '../src/index.ts';
import { Description } from '../src/input/description.ts';

export const described = (document) =>
  new Description({ entry: 'api.json', read: () => JSON.stringify({ openapi: '3.1.0', ...document }), sibling: join });

export const compare = (before, after, options = {}) => diff(described(before), described(after), options);

/** The breaking findings, as `level rule`. */
export const breaks = (before, after) =>
  compare(before, after, { now: new Date('2030-01-01') }).breaking.map(({ level, rule }) => `${level} ${rule}`);

export const json = (schema) => ({ content: { 'application/json': { schema } } });
export const api = (post, schemas = {}) => ({ paths: { '/a': { post } }, components: { schemas } });
export const sent = (schema, schemas) => api({ requestBody: json(schema) }, schemas);
export const received = (schema, schemas) => api({ responses: { 200: json(schema) } }, schemas);
export const query = (schema, more = {}) => api({ parameters: [{ name: 'q', in: 'query', schema, ...more }] });
export const object = (properties, required = []) => ({ type: 'object', properties, required });
export const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
export const text = { type: 'string' };
export const integer = { type: 'integer' };

export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'contract-diff-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
