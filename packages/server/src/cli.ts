#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../package.json' with { type: 'json' };
import { adminCommands } from './commands/admin/index.ts';
import { dev } from './commands/dev.ts';
import { serve } from './commands/serve.ts';

const program = new Command('pushizo-server').description(description).version(version);
for (const command of [dev, serve, ...adminCommands]) program.addCommand(command);

/** An error can repeat an argument, and a misplaced URL holds a password. */
function hidePasswords(command: Command): void {
  const hide = (text: string): string => text.replace(/(?<=:\/+[^\s:/]*:)\S+(?=@)|(?<=password=)\S+/gi, '…');
  command.configureOutput({ outputError: (text, write) => write(hide(text)) });
  command.commands.forEach(hidePasswords);
}
hidePasswords(program);

try {
  await program.parseAsync();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
