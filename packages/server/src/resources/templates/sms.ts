// The alphabets are those of 3GPP TS 23.038. A character of a shift table takes two places.
import type { Model } from '../../core/contract.ts';

const BASIC = new Set(
  '@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !"#¤%&\'()*+,-./0123456789:;<=>?¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà',
);
const SHIFTED = new Set('\f^{}\\[~]|€');
const TURKISH_SHIFTED = new Set('ĞİŞçğış');

const places: Record<Model<'SmsEncoding'>, { alone: number; inParts: number }> = {
  gsm7: { alone: 160, inParts: 153 },
  gsm7_tr: { alone: 155, inParts: 149 },
  ucs2: { alone: 70, inParts: 67 },
};

/** A character is never split between two parts. */
function countParts(widths: number[], size: number): number {
  let parts = 1;
  let used = 0;
  for (const width of widths) {
    if (used + width > size) [parts, used] = [parts + 1, 0];
    used += width;
  }
  return parts;
}

export function measureSms(body: string): Model<'TemplatePreviewSms'> {
  const all = [...body];
  const non_gsm_characters = [...new Set(all.filter((one) => !BASIC.has(one) && !SHIFTED.has(one)))];
  const turkish_characters = non_gsm_characters.filter((one) => TURKISH_SHIFTED.has(one));
  const gsm = turkish_characters.length > 0 ? 'gsm7_tr' : 'gsm7';
  const encoding = non_gsm_characters.length > turkish_characters.length ? 'ucs2' : gsm;
  const widths = all.map((one) => (encoding === 'ucs2' ? one.length : BASIC.has(one) ? 1 : 2));
  const characters = widths.reduce((sum, width) => sum + width, 0);
  const { alone, inParts } = places[encoding];
  const per_segment = characters <= alone ? alone : inParts;
  const segments = countParts(widths, per_segment);
  return { body, encoding, characters, segments, per_segment, non_gsm_characters, turkish_characters };
}
