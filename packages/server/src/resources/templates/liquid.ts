// Liquid, with bounds on its work, no access to files, and variables escaped for the place where they land.
import { Context, type Emitter, filters, Liquid, type Template } from 'liquidjs';
import { LRUCache } from 'lru-cache';

export type Place = 'text' | 'html' | 'link';

const MAX_STEPS = 100_000;
const MAX_CHARACTERS = 10_000_000;
/** One step cannot be interrupted, so it must be short. */
const MAX_IN_ONE_VALUE = 1_000_000;
/** Processor time, not time on the clock: a busy machine must not fail a sound template. */
const MAX_CPU_MS = 250;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What one recipient's texts may use together. Liquid calls `check` for each step and `use` for what it allocates. */
export class Budget {
  #steps = 0;
  #characters = 0;
  readonly #deadline = performance.now() + MAX_CPU_MS;
  readonly #cpuDeadline = cpuMs() + MAX_CPU_MS;

  check(): void {
    if (++this.#steps > MAX_STEPS) throw new Error(`it takes more than ${MAX_STEPS} steps`);
    if (performance.now() > this.#deadline && cpuMs() > this.#cpuDeadline)
      throw new Error(`it takes more than ${MAX_CPU_MS} ms`);
  }

  use(characters: number): void {
    this.check();
    if (characters > MAX_IN_ONE_VALUE) throw new Error(`a value has more than ${MAX_IN_ONE_VALUE} characters or items`);
    if (characters > 0) this.#characters += characters;
    if (this.#characters > MAX_CHARACTERS) throw new Error(`it builds more than ${MAX_CHARACTERS} characters`);
  }
}

type Filter = (this: { context: Context }, value: unknown) => string;
const builtIn = filters as Record<'append' | 'escape' | 'escape_once' | 'url_encode', Filter>;
const asText = (context: Context, value: unknown): string =>
  typeof value === 'string' ? value : Reflect.apply(builtIn.append, { context }, [value, '']);

/** Slashes stay, so that a variable can hold a path. */
const escapeLink: Filter = function (value) {
  return encodeURIComponent(asText(this.context, value).toWellFormed()).replaceAll('%2F', '/');
};

const escaping: Record<Place, { outputEscape?: Filter; byHand: (keyof typeof builtIn)[] }> = {
  text: { byHand: [] },
  html: { outputEscape: builtIn.escape, byHand: ['escape', 'escape_once'] },
  link: { outputEscape: escapeLink, byHand: ['url_encode'] },
};

/** Liquid's own output is not counted, so `capture` in a loop could double a text without end. */
function countedOutput(context: Context): Emitter {
  return {
    buffer: '',
    write(value) {
      const text = asText(context, value);
      context.memoryLimit.use(text.length);
      this.buffer += text;
    },
  };
}

function createEngine(place: Place): Liquid {
  const { outputEscape, byHand } = escaping[place];
  const liquid = new Liquid({ templates: {}, strictFilters: true, timezoneOffset: 0, locale: 'en-US', outputEscape });
  for (const tag of ['include', 'render', 'layout', 'block']) delete liquid.tags[tag];
  // What the author has escaped is not escaped again.
  for (const name of byHand) liquid.registerFilter(name, { handler: builtIn[name], raw: true });
  const renderTemplates = liquid.renderer.renderTemplates.bind(liquid.renderer);
  liquid.renderer.renderTemplates = (templates, context, emitter = countedOutput(context)) =>
    renderTemplates(templates, context, emitter);
  return liquid;
}

const engines = { text: createEngine('text'), html: createEngine('html'), link: createEngine('link') };
const parsed = new LRUCache<string, Template[]>({
  maxSize: 2_000_000,
  sizeCalculation: (_templates, key) => key.length + 200,
});

/** Throws on a syntax error, an unknown tag or an unknown filter. */
export function parse(source: string, place: Place): Template[] {
  const key = place + source;
  let templates = parsed.get(key);
  if (!templates) {
    templates = engines[place].parse(source);
    parsed.set(key, templates);
  }
  return templates;
}

/** Filters such as `where_exp` open a scope for each item, and take no step of their own. */
class CountedContext extends Context {
  override push(scope: object): number {
    this.renderLimit.check();
    return super.push(scope);
  }
}

export function evaluate(source: string, place: Place, variables: object, budget: Budget): string {
  const liquid = engines[place];
  const limits = { liquid, memoryLimit: budget as never, renderLimit: budget as never };
  return liquid.renderSync(parse(source, place), new CountedContext(variables, liquid.options, { sync: true }, limits));
}
