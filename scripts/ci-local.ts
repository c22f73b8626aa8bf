// Runs every static check, and reports all failures rather than only the first.
import { succeeds } from './workspace.ts';

const checks: Record<string, string> = {
  lint: 'biome check --error-on-warnings',
  types: 'tsc && tsc -p packages/server/console',
  'contract lint': 'redocly lint --config api/redocly.yaml api/openapi.yaml api/sandbox.yaml',
  'stale code': 'tsx packages/codegen/src/main.ts --check',
  'breaking changes and changesets': 'tsx packages/contract-tests/src/gate/main.ts',
};

const failed = Object.entries(checks).filter(([name, command]) => {
  console.log(`\n== ${name}`);
  return !succeeds(command);
});
console.log(failed.length > 0 ? `\nFailed: ${failed.map(([name]) => name).join(', ')}` : '\nAll checks passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
