import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diff, format, load } from '../src/index.ts';
import { folderOf, sent } from './support.ts';

const root = `openapi: 3.1.0
paths:
  /a:
    post:
      requestBody:
        content:
          application/json:
            schema: { $ref: './parts/name.yaml#/components/schemas/Name' }
`;
const name = (limit) => `components:\n  schemas:\n    Name:\n      type: string\n      maxLength: ${limit}\n`;
const versions = {
  'old/api.yaml': root,
  'old/parts/name.yaml': name(5),
  'new/api.yaml': root,
  'new/parts/name.yaml': name(2),
};

test('the command reports through its exit status, and takes an ignore file', () => {
  const cwd = folderOf(versions);
  const run = (...args) =>
    spawnSync(process.execPath, [join(import.meta.dirname, '../dist/cli.js'), ...args], { cwd, encoding: 'utf8' });
  const broken = run('old/api.yaml', 'new/api.yaml', '--format', 'json');
  const [{ fingerprint, location }] = JSON.parse(broken.stdout).breaking;
  expect([broken.status, location.file, location.line]).toEqual([1, 'new/parts/name.yaml', 5]);
  writeFileSync(join(cwd, 'ignore'), `\ufeff# Accepted\r\n\r\n${fingerprint.toUpperCase()}\tNobody uses it.\r\n`);
  expect(run('old/api.yaml', 'new/api.yaml', '--ignore', 'ignore')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nobody uses it.'),
  });
  expect(run('old/api.yaml', 'none.yaml')).toMatchObject({
    status: 2,
    stderr: 'error: none.yaml: there is no such file\n',
  });
  expect(run('none:api.yaml', 'new/api.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('error: none:api.yaml: git cannot read it: '),
  });
  expect([run('--level', 'x').status, run('--help').status, run('--version').status]).toEqual([2, 0, 0]);
});

test('each format gives the place and the proof', () => {
  const folder = folderOf(versions);
  const report = diff(load('old/api.yaml', folder), load('new/api.yaml', folder));
  expect(format(report)).toContain('proof: "aaa" was valid and is now rejected');
  expect(format(report, 'markdown')).toContain('`new/parts/name.yaml:5`');
  expect(format(report, 'github')).toMatch(
    /^::error file=new\/parts\/name.yaml,line=5,title=constraint-tightened::.*"aaa"/,
  );
});

test('lines are found in JSON, also as PowerShell saves it', () => {
  const file = (maxLength) =>
    JSON.stringify({ openapi: '3.0.3', info: { title: '"{\\' }, ...sent({ maxLength }) }, null, 2);
  const folder = folderOf({ a: file(5), b: Buffer.from(`\ufeff${file(2)}`, 'utf16le') });
  const [{ location }] = diff(join(folder, 'a'), join(folder, 'b')).breaking;
  expect(file(2).split('\n')[location.line - 1]).toContain('maxLength');
});

test('lines are found in JSON after values of any size and content', () => {
  const noise = { many: Array(5000).fill('}"'), escapes: '\\"]\n'.repeat(5000), deep: [[{}], { '{': [] }] };
  const file = (maxLength) => JSON.stringify({ openapi: '3.0.3', 'x-noise': noise, ...sent({ maxLength }) }, null, 1);
  const folder = folderOf({ a: file(5), b: file(2) });
  const [{ location }] = diff(join(folder, 'a'), join(folder, 'b')).breaking;
  expect(file(2).split('\n')[location.line - 1]).toContain('maxLength');
});

const bomb = Array.from({ length: 30 }, (_, at) => `x-${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`).join('\n');

test.each([
  ['openapi: 3.1.0\npaths: [\n  a: : }', /api.yaml:3: /],
  ['{\n"openapi": "3.1.0"\n"paths": {}}', /api.yaml:3: /],
  ['swagger: "2.0"', /api.yaml:1: .*its version is 2.0/],
  ['', /not an OpenAPI/],
  [root, /api.yaml:8: cannot follow .* no such file/],
  [root.replace('./parts', 'https://schemas.invalid'), /api.yaml:8: .*nothing is fetched/],
  [`openapi: 3.1.0\nx-0: &a0 [1]\n${bomb}`, /aliases expand/],
  ['openapi: 3.1.0\nx: &a [*a]', /api.yaml:2: .*contains it/],
  [`${'['.repeat(50_000)}${']'.repeat(50_000)}`, /nest more than 200/],
  [`a: ${'['.repeat(50_000)}`, /nest more than 200/],
])('unusable input %#', (content, cause) => {
  const file = join(folderOf({ 'api.yaml': content }), 'api.yaml');
  expect(() => diff(file, file)).toThrow(cause);
});

function copyOfContract() {
  const original = join(import.meta.dirname, '../../../api');
  const copy = folderOf({});
  for (const part of ['openapi.yaml', 'resources']) cpSync(join(original, part), join(copy, part), { recursive: true });
  const read = (file) => readFileSync(join(copy, file), 'utf8');
  return {
    read,
    edit: (file, from, to) => writeFileSync(join(copy, file), read(file).replace(from, to)),
    report: () => diff(join(original, 'openapi.yaml'), join(copy, 'openapi.yaml')),
  };
}

test('removing a response field of our own contract is one finding, with its line and a proof', () => {
  const { read, edit, report } = copyOfContract();
  const file = 'resources/segments.yaml';
  const declaration = /^ +estimated_at: \{ type.*\n/m;
  const line = read(file).split(declaration)[0].split('\n').length;
  edit(file, declaration, '');
  edit(file, '        - estimated_at\n', '');
  expect(report()).toMatchObject({
    breaking: [{ rule: 'property-removed', location: { side: 'base', line }, proof: { acceptedBy: 'revision' } }],
    compatible: [],
  });
});

test('a new kind of webhook event is free in our own contract, and a lost scope is not', () => {
  const { edit, report } = copyOfContract();
  edit(
    'resources/webhook-events.yaml',
    /( +- )\$ref: .#\/components\/schemas\/WebhookTestEvent.\n/,
    '$&$1{ type: object, properties: { type: { const: app.created } } }\n',
  );
  edit('resources/webhook-events.yaml', 'enum: [webhook.test', '$&, webhook.paused');
  edit('resources/suppressions.yaml', '[users:read]', '[users:write]');
  const { breaking, compatible } = report();
  expect(breaking.map(({ rule }) => rule)).toEqual(['access-narrowed']);
  expect(compatible.map(({ rule }) => rule).sort()).toEqual(['branch-added', 'enum-value-added']);
});
