import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { type Field, fillField } from './fields.ts';
import { compileMjml } from './mjml.ts';
import { checkSyntax, countLiquid, fillFor, hasLiquid, loadLiquid, RenderError } from './texts.ts';

const MAX_LIQUID_TAGS = 10_000;

/** Runs `work`, turning the fault of a text into a 400 on its field. `path` is where the content sits in the request. */
export function refusingBadTexts<T>(path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof RenderError ? invalid(path ? `${path}.${error.field}` : error.field, error.reason) : error;
  }
}

/** The MJML as a user without data would get it, unless its Liquid needs real data to render at all. */
function sampleMjml(source: string, custom_data: object | undefined): string | undefined {
  try {
    return fillFor({}, custom_data)('email_mjml', source, 'html');
  } catch (error) {
    if (error instanceof RenderError && hasLiquid(source)) return undefined;
    throw error;
  }
}

/** Refuses Liquid and MJML that cannot be parsed. `path` is where the content sits in the request. */
export async function checkContent(content: Model<'Content'>, path = ''): Promise<void> {
  const tags = countLiquid(content);
  if (tags === 0 && !content.email_mjml) return;
  if (tags > MAX_LIQUID_TAGS) throw invalid(path || 'body', `must hold at most ${MAX_LIQUID_TAGS} Liquid tags`);
  await loadLiquid(content);
  refusingBadTexts(path, () => {
    for (const name of Object.keys(content)) fillField(content, name as Field, checkSyntax);
    const mjml = content.email_mjml && sampleMjml(content.email_mjml, content.custom_data);
    if (mjml) compileMjml(mjml);
  });
}
