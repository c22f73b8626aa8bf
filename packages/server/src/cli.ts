#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json' with { type: 'json' };
import { adminCommands } from './commands/admin/index.ts';
import { dev } from './commands/dev.ts';
import { serve } from './commands/serve.ts';

const program = new Command('pushizo-server').description(description).version(version);
for (const command of [dev, serve, ...adminCommands]) program.addCommand(command);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
