import { expect, test } from 'vitest';
import root from '../../package.json' with { type: 'json' };
import sdk from '../../packages/node/package.json' with { type: 'json' };

test('the root, which npm installs from a git URL, stands in for the Node SDK', () => {
  const installed = ({ name, version, main, types, exports, dependencies }) =>
    JSON.stringify({ name, version, main, types, exports, dependencies });
  expect(installed(root)).toBe(installed(sdk).replaceAll('./dist/', './packages/node/dist/'));
});
