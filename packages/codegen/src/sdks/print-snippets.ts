// Usage: print-snippets.ts LANGUAGE. Prints the example call of every method, for that language's type checker.
import type { Language } from './language.ts';
import { methods } from './prepare.ts';

const name = String(process.argv[2]);
const language: Pick<Language, 'snippet'> = (await import(`./languages/${name}.ts`))[name];
console.log(methods.map((method) => language.snippet(method)).join('\n\n'));
