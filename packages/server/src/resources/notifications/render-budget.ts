import type { Rendered } from '../templates/render.ts';

const MAX_MS_FOR_MESSAGE = 40;
const MAX_MS = 80;
const MAX_CHARACTERS = 8_000_000;

/** Keeps one transaction short, however slow or large its texts are. What does not fit goes into a later one. */
export class RenderBudget {
  readonly #msByMessage = new Map<string, number>();
  #ms = 0;
  #characters = 0;

  get spent(): boolean {
    return this.#ms > MAX_MS || this.#characters > MAX_CHARACTERS;
  }

  isSlow(messageId: string): boolean {
    return (this.#msByMessage.get(messageId) ?? 0) > MAX_MS_FOR_MESSAGE;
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
      this.#msByMessage.set(messageId, (this.#msByMessage.get(messageId) ?? 0) + ms);
    }
  }
}
