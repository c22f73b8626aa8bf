import type { Model } from '../../core/contract.ts';
import { compileMjml } from './mjml.ts';
import type { Fill, Place } from './texts.ts';

const MAX_HEADER_LENGTH = 998;

let htmlToText: ((html: string) => string) | undefined;

/** The author's source decides, so that a variable cannot turn a plain text into HTML. */
export const placeOfBody = (source: string): Place =>
  /<(?:!doctype|\/?[a-z][a-z0-9-]*(?:\s|\/?>))/i.test(source) ? 'html' : 'text';

export async function loadHtmlToText({ email_body, email_mjml }: Model<'Content'>): Promise<void> {
  if (htmlToText || !(email_body || email_mjml)) return;
  const { compile } = await import('html-to-text');
  const headings = [1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } }));
  // Quotes and lists are not indented, as that multiplies a text by its depth.
  const blocks = ['td', 'th', 'blockquote', 'ul', 'ol', 'li'].map((selector) => ({ selector, format: 'block' }));
  htmlToText = compile({
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [{ selector: 'img', format: 'skip' }, ...headings, ...blocks],
  });
}

export const headerLine = (text: string): string =>
  text
    .replaceAll(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .trim()
    .slice(0, MAX_HEADER_LENGTH)
    .toWellFormed();

const textToHtml = (text: string): string =>
  text.replaceAll(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`).replaceAll(/\r?\n/g, '<br>\n');

type Body = Pick<Model<'TemplatePreviewEmail'>, 'html' | 'text'>;

/** Most recipients of a message get the same body, and converting it costs far more than comparing it. */
let last: { filled: string; mjml: boolean; body: Body } | undefined;

function fromMarkup(filled: string, mjml: boolean): Body {
  if (!htmlToText) throw new Error('loadHtmlToText must come first.');
  if (last?.filled !== filled || last.mjml !== mjml) {
    const html = mjml ? compileMjml(filled) : filled;
    last = { filled, mjml, body: { html, text: htmlToText(html).trim() } };
  }
  return last.body;
}

/** `email_body`, else `email_mjml`, else the text of the push. */
export function emailBody({ email_body, email_mjml }: Model<'Content'>, fill: Fill, pushText: string): Body {
  if (!email_body && email_mjml) return fromMarkup(fill('email_mjml', email_mjml, 'html'), true);
  if (email_body && placeOfBody(email_body) === 'html')
    return fromMarkup(fill('email_body', email_body, 'html'), false);
  const text = email_body ? fill('email_body', email_body) : pushText;
  return { html: textToHtml(text), text };
}
