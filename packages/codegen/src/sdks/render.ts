// Renders our templates with openapi-generator.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runGenerator } from './generator.ts';

const separator = '@@@ next file @@@';
const notice = 'Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.';

export interface OutputFile {
  /** From the SDK's folder. */
  path: string;
  /** The name of a file in templates/<language>/, without `.mustache`. */
  template: string;
  /** What the template sees, beside `notice`. */
  view: object;
}

function readTemplates(language: string): Record<string, string> {
  const folder = join(import.meta.dirname, '../../templates', language);
  // The output is code, so `{{name}}` must not escape HTML.
  const unescaped = (name: string): string =>
    readFileSync(join(folder, name), 'utf8').replaceAll(/\{\{(?=[\w.])/g, '{{&');
  return Object.fromEntries(
    readdirSync(folder)
      .sort()
      .map((name) => [name, unescaped(name)]),
  );
}

/**
 * The path and text of each file. The generator's own model mishandles type arrays, recursion and webhooks, so the
 * prepared values go in as properties, beside an empty description. One run renders all files, and is cached.
 */
export function render(language: string, files: OutputFile[]): [string, string][] {
  const sections = [...new Set(files.map((file) => file.template))].map(
    (template) => `{{#use-${template}}}{{>${template}}}{{/use-${template}}}`,
  );
  const config = {
    generatorName: 'openapi',
    templateDir: '.',
    files: { '_files.mustache': { templateType: 'SupportingFiles', destinationFilename: 'files.txt' } },
    additionalProperties: { notice, outputs: files.map((file) => ({ [`use-${file.template}`]: file.view })) },
  };
  const inputs = {
    ...readTemplates(language),
    '_files.mustache': `{{#outputs}}${sections.join('')}${separator}{{/outputs}}`,
    'openapi.json': JSON.stringify({ openapi: '3.0.3', info: { title: language, version: '1' }, paths: {} }),
    // Only null is both false in a section and a stop to the search of outer contexts.
    'config.json': JSON.stringify(config, (_, value) => (value === undefined || value === '' ? null : value)),
  };
  const texts = readFileSync(join(runGenerator(inputs), 'files.txt'), 'utf8').split(separator);
  return files.map((file, index) => [file.path, `${String(texts[index]).trim()}\n`]);
}
