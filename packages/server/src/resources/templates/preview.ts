import type { Model } from '../../core/contract.ts';
import type { Scope } from '../../core/scope.ts';
import { languageOfUser } from '../notifications/language.ts';
import { checkContent, refusingBadTexts } from './check.ts';
import { speaksOn } from './fields.ts';
import { prepareToRender, type Rendered, render } from './render.ts';
import { overlay, templateContent } from './versions.ts';

/** What APNs, FCM and web push services accept. */
const MAX_PUSH_BYTES = 4096;

function warningsFor(
  content: Model<'Content'>,
  channel: Model<'Channel'>,
  wanted: string | undefined,
  rendered: Rendered,
): string[] {
  const { language, email, sms } = rendered;
  const base = (code: string): string | undefined => code.toLowerCase().split(/[-_]/)[0];
  const bytes = channel.endsWith('_push') ? Buffer.byteLength(JSON.stringify(rendered)) : 0;
  return [
    !speaksOn(content, channel) && `The content has nothing for ${channel}, so nothing would be sent there.`,
    wanted && language && base(wanted) !== base(language) && `There is no text in ${wanted}, so ${language} is used.`,
    email && !content.email_subject && `There is no email_subject, so the subject is "${email.subject}".`,
    sms && sms.segments > 1 && `The SMS takes ${sms.segments} segments.`,
    bytes > MAX_PUSH_BYTES && `The push has about ${bytes} bytes, and providers accept ${MAX_PUSH_BYTES}.`,
  ].filter((warning): warning is string => Boolean(warning));
}

export async function preview(
  scope: Scope,
  templateId: string,
  { channel = 'ios_push', language, version, user = {}, custom_data, content: unsaved }: Model<'TemplateRenderInput'>,
): Promise<Model<'TemplatePreview'>> {
  const saved = await templateContent(scope, templateId, version);
  if (unsaved) await checkContent(unsaved, 'content');
  const content = overlay(unsaved ?? saved, custom_data && { custom_data });
  await prepareToRender(content);
  const wanted = language ?? languageOfUser(scope.app, user.properties ?? null);
  const rendering = { channel, language: wanted, user, appName: scope.app.name };
  const rendered = refusingBadTexts('content', () => render(content, rendering));
  return {
    ...rendered,
    channel,
    language: rendered.language ?? wanted,
    buttons: rendered.buttons.map(({ id, text, url = null }) => ({ id, text, url })),
    warnings: warningsFor(content, channel, wanted, rendered),
  };
}
