// Which fields of a content go to which channel, and which of them hold Liquid.
import type { Model } from '../../core/contract.ts';
import { placeOfBody } from './email.ts';
import type { Fill, Place } from './texts.ts';

type Content = Model<'Content'>;
export type Field = keyof Content;

/** The fields that reach a provider under their own names. */
// biome-ignore format: a table
export const channelFields: Record<Model<'Channel'>, Field[]> = {
  ios_push: [
    'ios_attachments', 'ios_sound', 'ios_category', 'thread_id', 'ios_badge_type', 'ios_badge_count',
    'ios_interruption_level', 'ios_relevance_score', 'target_content_identifier', 'content_available', 'mutable_content',
  ],
  android_push: [
    'android_channel_id', 'android_group', 'android_sound', 'small_icon', 'large_icon', 'android_accent_color',
    'android_visibility', 'content_available',
  ],
  web_push: [
    'chrome_web_icon', 'chrome_web_image', 'chrome_web_badge', 'web_push_topic', 'require_interaction',
    'content_available',
  ],
  email: ['email_from_name', 'email_from_address', 'email_reply_to_address', 'disable_email_click_tracking'],
  sms: ['sms_from', 'sms_media_urls', 'disable_sms_link_shortening'],
};

export const allChannels = Object.keys(channelFields) as Model<'Channel'>[];

// biome-ignore format: a table
const places: Partial<Record<Field, Place>> = {
  headings: 'text', subtitle: 'text', contents: 'text', data: 'text', buttons: 'text', web_buttons: 'text',
  email_subject: 'text', email_preheader: 'text', email_from_name: 'text', email_body: 'html', email_mjml: 'html',
  url: 'link', app_url: 'link', big_picture: 'link', ios_attachments: 'link', large_icon: 'link',
  chrome_web_icon: 'link', chrome_web_image: 'link', chrome_web_badge: 'link', sms_media_urls: 'link',
};

function fillDeep(value: unknown, path: string, place: Place, fill: Fill): unknown {
  if (typeof value === 'string') return fill(path, value, place);
  if (Array.isArray(value)) return value.map((item, index) => fillDeep(item, `${path}.${index}`, place, fill));
  const isButton = /^(web_)?buttons\./.test(path);
  const entries = Object.entries(value as object).map(([key, held]) => {
    if (isButton && key === 'id') return [key, held];
    return [key, fillDeep(held, `${path}.${key}`, isButton && key !== 'text' ? 'link' : place, fill)];
  });
  return Object.fromEntries(entries);
}

/** A field's value, with each of its texts filled in. */
export function fillField<Name extends Field>(content: Content, name: Name, fill: Fill): Content[Name] {
  const value = content[name];
  const place = name === 'email_body' ? placeOfBody(content.email_body ?? '') : places[name];
  return value === undefined || !place ? value : (fillDeep(value, name, place, fill) as Content[Name]);
}

/** Whether the content has anything to say on a channel. */
export function speaksOn(content: Content, channel: Model<'Channel'>): boolean {
  if (Object.values(content.contents ?? {}).some((text) => text !== '')) return true;
  if (channel === 'email') return Boolean(content.email_body || content.email_mjml);
  return channel === 'sms' ? content.sms_media_urls !== undefined : content.content_available === true;
}
