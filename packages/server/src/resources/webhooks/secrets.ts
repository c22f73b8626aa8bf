import { invalid } from '../../core/errors.ts';
import { newSecret } from '../../core/ids.ts';
import type { Services } from '../../core/services.ts';
import type { Row } from '../../db/schema.ts';

export interface Secrets {
  current: string;
  previous?: string;
  headers: Record<string, string>;
}

const reservedHeader =
  /^(host|connection|keep-alive|upgrade|expect|te|trailer|transfer-encoding|(content|proxy|pushizo)-.*)$/i;

export const newSigningSecret = (): string => `whsec_${newSecret()}`;

export const secretsOf = ({ vault }: Services, { id, secrets }: Row<'webhooks'>): Secrets => vault.decrypt(id, secrets);

export function storedSecrets(
  { vault }: Services,
  id: string,
  secrets: Secrets,
): Pick<Row<'webhooks'>, 'secrets' | 'header_names'> {
  return { secrets: vault.encrypt(id, secrets), header_names: Object.keys(secrets.headers) };
}

export function checkHeaders(headers: Record<string, string>): void {
  const seen = new Set<string>();
  for (const [name, value] of Object.entries(headers)) {
    const path = `headers.${name}`;
    if (reservedHeader.test(name)) throw invalid(path, 'is a reserved header');
    if (/[^\t -~]/.test(value)) throw invalid(path, 'must be printable ASCII');
    if (seen.has(name.toLowerCase())) throw invalid(path, 'is given twice, in different letter case');
    seen.add(name.toLowerCase());
  }
}
