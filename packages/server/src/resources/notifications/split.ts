import type { Model } from '../../core/contract.ts';
import { percentiles, pickVariant } from '../../core/variants.ts';
import { overlay } from '../templates/versions.ts';

export type Variant = Model<'MessageVariant'> & { content?: Model<'Content'> | null };

/** An A/B test. The test and its winner are two messages with the same `seed` and `test_percentage`. */
export interface Split {
  seed: string;
  /** Their weights add up to 100. The control group gets nothing. */
  variants: Variant[];
  /** The share of the audience that takes part in the test. */
  test_percentage: number;
  /** Makes this the message that gives one variant to everybody who took no part in the test. */
  winner?: { variant_id: string; test_message_id: string };
}

/** The variant for a user, the same on all their devices, or undefined if this message is not for them. */
export function assignVariant({ seed, variants, test_percentage, winner }: Split, person: string): Variant | undefined {
  const [forTest, forVariant] = percentiles(`${seed} ${person}`);
  const inTest = forTest < test_percentage;
  if (winner) return inTest ? undefined : variants.find(({ id }) => id === winner.variant_id);
  return inTest ? pickVariant(variants, forVariant) : undefined;
}

export interface Wording {
  content: Model<'Content'>;
  split?: Split | null;
}

export const contentOf = ({ content, split }: Wording, variantId: string | null): Model<'Content'> =>
  overlay(content, split?.variants.find(({ id }) => id === variantId)?.content);

/** Every content that some recipient can get. */
export const contentsOf = ({ content, split }: Wording): Model<'Content'>[] =>
  split ? split.variants.filter((one) => !one.is_control).map((one) => overlay(content, one.content)) : [content];
