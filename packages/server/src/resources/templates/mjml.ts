import { createRequire } from 'node:module';
import type { Engine, ToHtmlResult } from 'mrml';
import { RenderError } from './texts.ts';

let engine: Engine | undefined;

/** A new instance of the WebAssembly module each time, as one that has overflowed its stack stays broken. */
function startEngine(): Engine {
  const require = createRequire(import.meta.url);
  delete require.cache[require.resolve('mrml')];
  return new (require('mrml') as typeof import('mrml')).Engine();
}

/** `mj-include` is an error: the engine is given no way to load anything. */
export function compileMjml(source: string): string {
  engine ??= startEngine();
  let result: ToHtmlResult;
  try {
    result = engine.toHtml(source);
  } catch {
    engine = undefined;
    throw new RenderError('email_mjml', 'is nested too deeply');
  }
  if (result.type === 'error') throw new RenderError('email_mjml', `is not valid MJML: ${result.message}`);
  return result.content;
}
