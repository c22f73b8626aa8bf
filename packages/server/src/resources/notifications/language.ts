/** The key of a language map for a recipient: their language, else its base (`pt` for `pt-BR`), else `en`, else the first. */
export function pickLanguage(available: string[], wanted: string | undefined): string | undefined {
  if (available.length < 2) return available[0];
  const spelling = (code: string): string => code.toLowerCase().replaceAll('_', '-');
  const full = spelling(wanted ?? '');
  for (const candidate of [full, full.split('-')[0], 'en']) {
    const found = available.find((code) => spelling(code) === candidate);
    if (found !== undefined) return found;
  }
  return available[0];
}

/** The language that the user chose, else their device's. */
export const languageOfUser = (properties: Record<string, unknown> | null, locale?: string): string | undefined =>
  typeof properties?.language === 'string' && properties.language !== '' ? properties.language : locale;
