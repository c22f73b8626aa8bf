import { flatDocument } from '@pushizo/openapi';
import type { ModelName } from './contract.ts';

const SUFFIX = ' (copy)';

/** The name of a duplicate, cut to fit the `name` of the schema that creates such things. */
export function copyName(name: string, input: ModelName): string {
  const maxLength = Number(flatDocument.components.schemas[input]?.properties?.name?.maxLength);
  return [...name].slice(0, maxLength - SUFFIX.length).join('') + SUFFIX;
}
