import { join } from 'node:path';
import { bundle, bundleSandbox } from './bundle.ts';

const asExport = (name: string, value: object): string =>
  `export const ${name} = /* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))});`;

/** A tsdown plugin that builds the contract into a package, so that its tarball needs no YAML. */
export function inlineContract(): { name: string; load(id: string): string | undefined } {
  const replaced = join(import.meta.dirname, 'document.ts');
  return {
    name: 'inline-contract',
    load: (id) =>
      id === replaced
        ? `${asExport('document', bundle())}\n${asExport('sandboxControls', bundleSandbox())}`
        : undefined,
  };
}
