// Applies the pending changesets, then gives the SDKs in sdks/ the contract's version.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './workspace.ts';

/** The hand-written files that state a version. Each pattern matches just the number. */
const manifests: Record<string, RegExp> = {
  'sdks/java/pom.xml': /(?<=<version>)[^<]+/,
  'sdks/java/README.md': /(?<=<version>)[^<]+/,
};

const read = (file: string): string => readFileSync(join(root, file), 'utf8');

for (const [file, pattern] of Object.entries(manifests)) {
  if (pattern.test(read(file))) continue;
  console.error(`${file} has no version that matches ${pattern}. Update the table in scripts/release-version.ts.`);
  process.exit(1);
}

run('changeset version');
const { version } = JSON.parse(read('api/package.json'));
for (const [file, pattern] of Object.entries(manifests)) {
  writeFileSync(join(root, file), read(file).replace(pattern, version));
}
// The root stands in for the Node SDK when it is installed from a git URL.
run(`npm pkg set version=${JSON.parse(read('packages/node/package.json')).version}`);
run('npm run --silent generate');
console.log(`The contract and the SDKs in sdks/ are at ${version}. Review the changes and commit them.`);
