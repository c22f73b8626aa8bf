#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json' with { type: 'json' };
import { dev } from './commands/dev.ts';

const program = new Command('pushizo-server').description(description).version(version).addCommand(dev);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
