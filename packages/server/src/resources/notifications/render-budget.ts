import type { Rendered } from '../templates/render.ts';

const MAX_MS = 40;
const SLOW_MS_EACH = 4;
const MAX_CHARACTERS = 8_000_000;

/** Keeps one transaction short, however slow or large its texts are. What does not fit goes into a later one. */
export class RenderBudget {
  readonly #byMessage = new Map<string, { ms: number; renders: number }>();
  #ms = 0;
  #characters = 0;

  get spent(): boolean {
    return this.#ms > MAX_MS || this.#characters > MAX_CHARACTERS;
  }

  /** Whether a message took most of the budget for only a few recipients. */
  isSlow(messageId: string): boolean {
    const used = this.#byMessage.get(messageId);
    return used !== undefined && used.ms > MAX_MS / 2 && used.ms > used.renders * SLOW_MS_EACH;
  }

  charge(messageId: string, work: () => Rendered): Rendered {
    const start = performance.now();
    try {
      const rendered = work();
      this.#characters += 2 * (rendered.email?.html.length ?? 0);
      for (const key in rendered.data) this.#characters += rendered.data[key]?.length ?? 0;
      return rendered;
    } finally {
      const ms = performance.now() - start;
      this.#ms += ms;
      const used = this.#byMessage.get(messageId) ?? { ms: 0, renders: 0 };
      this.#byMessage.set(messageId, { ms: used.ms + ms, renders: used.renders + 1 });
    }
  }
}
