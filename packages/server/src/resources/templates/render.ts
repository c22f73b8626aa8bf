import type { Model } from '../../core/contract.ts';
import { pickLanguage } from '../notifications/language.ts';
import { emailBody, headerLine, loadHtmlToText } from './email.ts';
import { channelFields, type Field, fillField } from './fields.ts';
import { measureSms } from './sms.ts';
import { type Fill, fillFor, loadLiquid, type Reader } from './texts.ts';

type Content = Model<'Content'>;

/** What one recipient gets, in their language. */
export interface Rendered {
  language: string | null;
  title: string | null;
  subtitle: string | null;
  body: string | null;
  url: string | null;
  image_url: string | null;
  icon_url: string | null;
  buttons: Model<'Button'>[];
  data: Record<string, string>;
  email: Model<'TemplatePreviewEmail'> | null;
  sms: Model<'TemplatePreviewSms'> | null;
  /** The channel's own fields, under the names that they have in a request. */
  fields: Content & Pick<Model<'SendOptions'>, 'collapse_id' | 'priority' | 'ttl'>;
}

export interface Rendering {
  channel: Model<'Channel'>;
  language: string | undefined;
  user: Reader;
  /** The subject of an email that has neither a subject nor a title. */
  appName: string;
}

/** Loads the libraries that `render` needs for this content. */
export async function prepareToRender(content: Content): Promise<void> {
  await loadLiquid(content);
  await loadHtmlToText(content);
}

function localized(
  content: Content,
  name: 'headings' | 'subtitle' | 'contents',
  wanted: string | undefined,
  fill: Fill,
): string | null {
  const texts = content[name];
  const language = texts && languageOf(texts, wanted);
  return language === undefined ? null : fill(`${name}.${language}`, texts?.[language] ?? '');
}

/** An empty translation counts as a missing one. */
function languageOf(texts: Record<string, string>, wanted: string | undefined): string | undefined {
  const written = Object.keys(texts).filter((language) => texts[language] !== '');
  return pickLanguage(written, wanted);
}

/** Throws a `RenderError` if a text cannot be made for this recipient. */
export function render(content: Content, { channel, language, user, appName }: Rendering): Rendered {
  const fill = fillFor(user, content.custom_data);
  const field = <Name extends Field>(name: Name): Content[Name] => fillField(content, name, fill);
  const fields: Record<string, unknown> & Content = {};
  for (const name of channelFields[channel]) {
    if (content[name] !== undefined) fields[name as string] = field(name);
  }
  const web = channel === 'web_push';
  const push = web || channel === 'ios_push' || channel === 'android_push';
  const rendered: Rendered = {
    language: languageOf(content.contents ?? {}, language) ?? null,
    title: localized(content, 'headings', language, fill),
    subtitle: localized(content, 'subtitle', language, fill),
    body: localized(content, 'contents', language, fill),
    url: (push && !web ? field('app_url') : undefined) ?? field('url') ?? null,
    image_url: fields.chrome_web_image ?? field('big_picture') ?? null,
    icon_url: fields.chrome_web_icon ?? fields.large_icon ?? null,
    buttons: (push && field(web ? 'web_buttons' : 'buttons')) || [],
    data: field('data') ?? {},
    email: null,
    sms: null,
    fields,
  };
  if (channel === 'sms') rendered.sms = measureSms(rendered.body ?? '');
  if (channel === 'email') {
    if (fields.email_from_name) fields.email_from_name = headerLine(fields.email_from_name);
    const preheader = field('email_preheader');
    rendered.email = {
      subject: headerLine(field('email_subject') || rendered.title || appName),
      preheader: preheader === undefined ? null : headerLine(preheader),
      ...emailBody(content, fill, rendered.body ?? ''),
    };
  }
  return rendered;
}
