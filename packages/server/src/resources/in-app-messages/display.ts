import type { Model } from '../../core/contract.ts';
import { pickLanguage } from '../notifications/language.ts';

const colorsOf = (part: {
  background_color?: string;
  text_color?: string;
}): Record<'background_color' | 'text_color', string | null> => ({
  background_color: part.background_color ?? null,
  text_color: part.text_color ?? null,
});

/** A display as a device gets it: in one language, with every field present. */
export function localise(display: Model<'InAppDisplay'>, language: string): Model<'ClientInAppDisplay'> {
  const text = (map: Record<string, string>): string => map[pickLanguage(Object.keys(map), language) ?? ''] ?? '';
  const blocks = display.blocks.map((block): Model<'ClientInAppBlock'> => {
    if (block.type === 'image') return { ...block, alt: block.alt ? text(block.alt) : null };
    if (block.type === 'button') return { ...block, ...colorsOf(block), text: text(block.text) };
    return { ...block, text: text(block.text) };
  });
  const { layout, dismissible = true, auto_dismiss_seconds = null } = display;
  return { layout, dismissible, auto_dismiss_seconds, ...colorsOf(display), blocks };
}
