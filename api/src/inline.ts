import { join } from 'node:path';
import { bundle } from './bundle.ts';

/** A tsdown plugin that builds the contract into a package, so that its tarball needs no YAML. */
export function inlineContract(): { name: string; load(id: string): string | undefined } {
  const replaced = join(import.meta.dirname, 'document.ts');
  return {
    name: 'inline-contract',
    load: (id) =>
      id === replaced ? `export const document = JSON.parse(${JSON.stringify(JSON.stringify(bundle()))});` : undefined,
  };
}
