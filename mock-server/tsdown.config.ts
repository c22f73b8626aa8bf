import { join } from 'node:path';
import license, { type Dependency } from 'rollup-plugin-license';
import { defineConfig } from 'tsdown';
import { inlineContract } from '../api/src/inline.ts';

function notice(dependency: Dependency): string {
  if (dependency.licenseText) return dependency.text();
  const holder = dependency.author?.name ?? `the authors of ${dependency.name}`;
  return `${dependency.text()}\nCopyright (c) ${holder}. The package has no licence file; this file gives the terms of ${dependency.license} under other packages.`;
}

// Everything is bundled: the tarball then has no dependencies, needs none of the workspace's overrides, and starts fast.
export default defineConfig({
  entry: ['src/index.ts', 'src/cli.ts'],
  platform: 'node',
  fixedExtension: false,
  dts: { oxc: true },
  deps: { onlyBundle: false },
  plugins: [
    inlineContract(),
    {
      // This module of Prism's exports through a top-level `this`, which the bundler takes for undefined.
      name: 'export-uri-template',
      transform: (code, id) => (id.includes('uri-template-lite') ? code.replaceAll('this.URI', 'exports.URI') : null),
    },
    license({
      thirdParty: {
        multipleVersions: true,
        output: {
          file: join(import.meta.dirname, 'dist/THIRD-PARTY-NOTICES.txt'),
          template: (all) => all.map(notice).join('\n\n---\n\n'),
        },
      },
    }),
  ],
});
