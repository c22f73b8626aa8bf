// Encrypts the secrets that the server must be able to read again. The key is never in the database.
import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { insertAll } from '../db/insert.ts';
import { isPostgresUrl } from '../db/open.ts';
import { SetupError } from './errors.ts';
import { newSecret } from './ids.ts';
import type { Services, Settings } from './services.ts';

export const KEY_VARIABLE = 'PUSHIZO_SECRET_KEY';
const MIN_KEY_LENGTH = 32;
const [IV_BYTES, TAG_BYTES] = [12, 16];

function keyFile({ database, mode }: Settings): string {
  if (!isPostgresUrl(database)) return `${database}.secret`;
  if (mode === 'dev') return '.pushizo/postgres.secret';
  throw new SetupError(
    `With PostgreSQL, set ${KEY_VARIABLE} to the key that encrypts stored secrets, such as the output of "openssl rand -hex 32".`,
  );
}

function keyInFile(file: string): string {
  if (!existsSync(file)) {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${newSecret()}\n`, { mode: 0o600, flag: 'wx', flush: true });
  }
  return readFileSync(file, 'utf8');
}

export class Vault {
  readonly #settings: Settings;
  #key: Buffer | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** `owner` names the row, and a text copied into another row does not open. */
  encrypt(owner: string, value: object): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv('aes-256-gcm', this.#derived(), iv).setAAD(Buffer.from(owner));
    const encrypted = Buffer.concat([cipher.update(JSON.stringify(value)), cipher.final()]);
    return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString('base64');
  }

  decrypt<T extends object>(owner: string, stored: string): T {
    const bytes = Buffer.from(stored, 'base64');
    const decipher = createDecipheriv('aes-256-gcm', this.#derived(), bytes.subarray(0, IV_BYTES))
      .setAAD(Buffer.from(owner))
      .setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    return JSON.parse(
      Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]).toString(),
    );
  }

  #derived(): Buffer {
    if (this.#key) return this.#key;
    const given = this.#settings.secretKey ?? process.env[KEY_VARIABLE];
    const secret = (given || keyInFile(keyFile(this.#settings))).trim();
    if (secret.length < MIN_KEY_LENGTH) {
      const source = given ? KEY_VARIABLE : `The key in ${keyFile(this.#settings)}`;
      throw new SetupError(`${source} must have at least ${MIN_KEY_LENGTH} characters.`);
    }
    this.#key = Buffer.from(hkdfSync('sha256', secret, '', 'pushizo vault', 32));
    return this.#key;
  }
}

/** Stops a start with another key than before, which could read none of the stored secrets. */
export async function checkVaultKey({ db, vault, settings }: Services): Promise<void> {
  const name = 'vault_check';
  await insertAll(db, 'settings', [{ name, value: vault.encrypt(name, {}) }], { skipDuplicates: true });
  const { value } = await db.selectFrom('settings').select('value').where('name', '=', name).executeTakeFirstOrThrow();
  try {
    vault.decrypt(name, value);
  } catch {
    const file = isPostgresUrl(settings.database) ? '' : `, or restore ${keyFile(settings)}`;
    throw new SetupError(
      `The database's secrets were encrypted with another key. Set ${KEY_VARIABLE} to it${file}. If it is lost, see "pushizo-server secrets reset --help".`,
    );
  }
}
