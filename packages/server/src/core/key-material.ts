import type { KeyObject } from 'node:crypto';

/** Undoes what environment variables and editors do to PEM: escaped line ends and indentation. */
export const tidyPem = (pem: string): string =>
  pem
    .split(/\\r|\\n|[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');

export const isP256 = (key: KeyObject): boolean => key.asymmetricKeyDetails?.namedCurve === 'prime256v1';
