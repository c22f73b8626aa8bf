import type { Sdk } from '../sdk.ts';
import { dotnet } from './dotnet.ts';
import { go } from './go.ts';
import { java } from './java.ts';
import { node } from './node.ts';
import { php } from './php.ts';
import { python, pythonAsync } from './python.ts';
import { ruby } from './ruby.ts';

const sdks: Sdk[] = [node, python, pythonAsync, go, java, dotnet, php, ruby];

/** The SDKs with these names; all of them if there are none. */
export function chooseSdks(names: string[]): Sdk[] {
  const known = sdks.map((sdk) => sdk.name);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no SDK "${unknown}". There are: ${known.join(', ')}.`);
  return sdks.filter((sdk) => names.length === 0 || names.includes(sdk.name));
}
