const MAX_STEM = 40;

/** A slug from a name, numbered if it is taken. `fallback` serves a name without a Latin letter or a digit. */
export function freeSlug(name: string, fallback: string, taken: { slug: string }[]): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase().replaceAll('ı', 'i');
  const stem = (plain.match(/[a-z0-9]+/g) ?? [fallback]).join('-').slice(0, MAX_STEM).replace(/-$/, '');
  const used = new Set(taken.map(({ slug }) => slug));
  let slug = stem;
  for (let number = 2; used.has(slug); number++) slug = `${stem}-${number}`;
  return slug;
}
