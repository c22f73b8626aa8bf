import type { Target } from '../target.ts';
import type { Api, Method } from './model.ts';
import { api } from './prepare.ts';
import { type OutputFile, render } from './render.ts';

/** What one language adds to the neutral model: names, spellings of types, and which files there are. */
export interface Language {
  /** The folder in sdks/ and in templates/. */
  name: string;
  /** Globs, from the SDK's folder, of the generated files. */
  owns: string[];
  files(api: Api): OutputFile[];
  /** A last pass over a rendered file, such as the language's formatter. */
  finish?(text: string, path: string): string;
  /** A short example call on a client named `hs`. */
  snippet(method: Method): string;
}

export function targetFor(language: Language): Target {
  const folder = `sdks/${language.name}`;
  return {
    owns: language.owns.map((glob) => `${folder}/${glob}`),
    generate: async () =>
      new Map(
        render(language.name, language.files(api)).map(([path, text]) => [
          `${folder}/${path}`,
          language.finish?.(text, path) ?? text,
        ]),
      ),
  };
}
