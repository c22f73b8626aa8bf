#!/usr/bin/env node
import type * as Commander from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { diff, type Options } from './diff.ts';
import { format, formats } from './format.ts';
import { readIgnoreFile } from './ignore.ts';
import { InputError } from './input/error.ts';
import { require } from './require.ts';

// Importing a CommonJS package would first scan its source for exports.
const { Command, CommanderError, Option }: typeof Commander = require('commander');

// A run is too short to repay inlining or a slowly growing heap. V8's flags differ between versions.
if (process.versions.node.startsWith('20.')) {
  require('node:v8').setFlagsFromString('--no-turbo-inlining --semi-space-growth-factor=16');
}

interface Flags {
  level: Options['level'];
  format: keyof typeof formats;
  ignore?: string;
}

const command = new Command('contract-diff')
  .description('Finds breaking changes between two OpenAPI 3.0 or 3.1 descriptions.')
  .version(manifest.version)
  .argument('<base>', 'the old description: a YAML or JSON file, or gitref:path')
  .argument('<revision>', 'the new description, likewise')
  .addOption(
    new Option('--level <level>', 'wire: HTTP clients break; sdk: also code that uses generated SDKs')
      .choices(['wire', 'sdk'])
      .default('sdk'),
  )
  .addOption(new Option('--format <format>', 'the form of the report').choices(Object.keys(formats)).default('text'))
  .option('--ignore <file>', 'accepted breaks: on each line a fingerprint, then the reason')
  .addHelpText(
    'after',
    '\nExample:\n  contract-diff main:openapi.yaml openapi.yaml\n\nExit status: 0 compatible, 1 breaking, 2 unusable input.',
  )
  .showHelpAfterError('Run contract-diff --help for usage.')
  .exitOverride()
  .action((base: string, revision: string, flags: Flags) => {
    const ignore = flags.ignore === undefined ? undefined : readIgnoreFile(flags.ignore);
    const report = diff(base, revision, { level: flags.level, ignore });
    console.log(format(report, flags.format));
    process.exitCode = report.breaking.length > 0 ? 1 : 0;
  });

try {
  command.parse();
} catch (error) {
  // Even a fault of our own must not exit with 1, which means "breaking".
  if (!(error instanceof CommanderError))
    console.error(error instanceof InputError ? `error: ${error.message}` : error);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
