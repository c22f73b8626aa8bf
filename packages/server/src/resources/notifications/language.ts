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

/** The language that the user chose, else their device's, else the app's. */
export const languageOfUser = (
  app: { default_language: string },
  properties: Record<string, unknown> | null,
  locale?: string,
): string =>
  typeof properties?.language === 'string' && properties.language !== ''
    ? properties.language
    : (locale ?? app.default_language);
