// What the API cannot do.
import { Command } from 'commander';
import { plansFrom, plansOption } from '../options.ts';
import { key } from './key.ts';
import { member } from './member.ts';
import { org } from './org.ts';
import { secrets } from './secrets.ts';

const plans = new Command('plans')
  .description('print the plans as YAML, ready to edit and pass to --plans')
  .addOption(plansOption())
  .action(async ({ plans: file }: { plans?: string }) => {
    const { dump } = await import('js-yaml');
    process.stdout.write(dump(await plansFrom(file), { noRefs: true, flowLevel: 2 }));
  });

export const adminCommands: Command[] = [org, key, member, secrets, plans];
