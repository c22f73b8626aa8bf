// The slow half of a send: checks and counting. It changes nothing that a caller can see.
import { flatDocument } from '@pushizo/openapi';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import type { Scope } from '../../core/scope.ts';
import { tryFindCategory } from '../preferences/opt-outs.ts';
import { checkContent } from '../templates/check.ts';
import { allChannels, speaksOn } from '../templates/fields.ts';
import { overlay, templateContent } from '../templates/versions.ts';
import { type Audience, selectAudience } from './audience.ts';
import { contentsOf, type Split } from './split.ts';
import { reachOf } from './target.ts';

/** To name one user by id, use the target `{ include_aliases: { hs_id: [id] } }`. */
export type MessageInput = Model<'NotificationInput'> & { template_version?: number | null; split?: Split };

export interface Plan {
  input: MessageInput;
  content: Model<'Content'>;
  options: Model<'SendOptions'>;
  scheduled_for: string | null;
  audience: Audience;
  /** The audience was only counted, and is selected when the message's time comes. */
  selectLater: boolean;
}

const { Content, SendOptions } = flatDocument.components.schemas;

function fieldsOf<T>(schema: typeof Content, input: object): T {
  const part: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(input)) {
    if (value !== undefined && schema?.properties?.[name]) part[name] = value;
  }
  return part as T;
}

function checkOptions({ delayed_option, delivery_time_of_day }: Model<'SendOptions'>): void {
  if (delayed_option === 'timezone' && delivery_time_of_day === undefined)
    throw invalid('delivery_time_of_day', 'is required when delayed_option is "timezone"');
  if (delayed_option === undefined && delivery_time_of_day !== undefined)
    throw invalid('delayed_option', 'must be "timezone" for delivery_time_of_day to apply');
}

/** Refuses an input that could not be sent, whatever its audience. Gives its content, with the template's under it. */
export async function checkMessage(scope: Scope, input: MessageInput): Promise<Model<'Content'>> {
  const { template_id, template_version, category, split, target } = input;
  checkOptions(input);
  const own = fieldsOf<Model<'Content'>>(Content, input);
  const content = template_id ? overlay(await templateContent(scope, template_id, template_version), own) : own;
  for (const said of contentsOf({ content, split })) {
    if (!(target.channels ?? allChannels).some((channel) => speaksOn(said, channel)))
      throw invalid('contents', 'is required');
    await checkContent(said);
  }
  if (category !== undefined && !(await tryFindCategory(scope, category)))
    throw invalid('category', `"${category}" is not the key of a category of this app`);
  return content;
}

/** Call this outside a transaction when the target can be large: it then lets other work run while it counts. */
export async function planMessage(scope: Scope, input: MessageInput): Promise<Plan> {
  const { target, split, send_after } = input;
  const content = await checkMessage(scope, input);
  const options = fieldsOf<Model<'SendOptions'>>(SendOptions, input);
  const scheduled_for = send_after !== undefined && send_after > scope.now ? send_after : null;
  const byCriteria = reachOf(target) !== 'named' || Boolean(target.filters || target.excluded_segments?.length);
  const selectLater = scheduled_for !== null && byCriteria;
  const audience = await selectAudience(scope, { target, options, content, split }, { keep: !selectLater });
  return { input, content, options, scheduled_for, audience, selectLater };
}
