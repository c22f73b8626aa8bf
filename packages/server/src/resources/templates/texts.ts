// Fills in one recipient's texts. Liquid is loaded only once a text holds some.
import type { Model } from '../../core/contract.ts';
import type { Budget, Place } from './liquid.ts';

export type { Place };

/** The fault of one field's source, or of what it gives for one recipient. */
export class RenderError extends Error {
  constructor(
    readonly field: string,
    readonly reason: string,
  ) {
    super(`${field}: ${reason}`);
  }
}

export interface Reader {
  external_id?: string | null;
  tags?: Record<string, string> | null;
  properties?: Record<string, unknown> | null;
}

/** Gives the text of a field for one recipient. */
export type Fill = (field: string, source: string, place?: Place) => string;

const MAX_RENDERED = { short: 10_000, email: 2_000_000 };
const MAX_REASON_LENGTH = 300;

let liquid: typeof import('./liquid.ts') | undefined;

export const hasLiquid = (source: string): boolean => source.includes('{{') || source.includes('{%');
export const countLiquid = (content: Model<'Content'>): number =>
  JSON.stringify(content.custom_data ? { ...content, custom_data: undefined } : content).match(/\{[{%]/g)?.length ?? 0;

export async function loadLiquid(content: Model<'Content'>): Promise<void> {
  if (!liquid && countLiquid(content) > 0) liquid = await import('./liquid.ts');
}

function withLiquid<T>(field: string, work: (engine: NonNullable<typeof liquid>) => T): T {
  if (!liquid) throw new Error('loadLiquid must come first.');
  try {
    return work(liquid);
  } catch (error) {
    throw new RenderError(field, `Liquid: ${storable((error as Error).message.slice(0, MAX_REASON_LENGTH))}`);
  }
}

/** Filters can cut a surrogate pair or decode a NUL, which PostgreSQL cannot store. */
const storable = (text: string): string => text.toWellFormed().replaceAll('\0', '');

/** A `Fill` that checks the syntax and leaves the text as it is. */
export const checkSyntax: Fill = (field, source, place = 'text') => {
  if (hasLiquid(source)) withLiquid(field, (engine) => engine.parse(source, place));
  return source;
};

export function fillFor({ external_id, tags, properties }: Reader, custom_data: object = {}): Fill {
  let variables: object | undefined;
  let budget: Budget | undefined;
  return (field, source, place = 'text') => {
    if (!hasLiquid(source)) return source;
    const text = withLiquid(field, (engine) => {
      variables ??= Object.assign({}, properties, tags, { user: { external_id, tags, properties }, custom_data });
      budget ??= new engine.Budget();
      return engine.evaluate(source, place, variables, budget);
    });
    const limit = field === 'email_body' || field === 'email_mjml' ? MAX_RENDERED.email : MAX_RENDERED.short;
    if (text.length > limit) throw new RenderError(field, `renders to more than ${limit} characters`);
    return storable(text);
  };
}
