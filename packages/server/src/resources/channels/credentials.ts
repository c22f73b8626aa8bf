// Reads providers' key material. What cannot be read is a 400, so it never replaces a credential that works.
import { createECDH, createPrivateKey, type KeyObject } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';
import { isP256, tidyPem } from '../../core/key-material.ts';

type Config = Model<'ChannelSettings'>;

/** A file says itself how many rounds its password takes, and so could hold the process for a long time. */
const P12_TIME_LIMIT_MS = 2000;
const oids = {
  uid: '0.9.2342.19200300.100.1.1',
  sandbox: '1.2.840.113635.100.6.3.1',
  production: '1.2.840.113635.100.6.3.2',
};

function privateKeyOf(pem: string): KeyObject | undefined {
  try {
    return createPrivateKey({ key: tidyPem(pem), passphrase: '' });
  } catch {
    return undefined;
  }
}

export function checkP8(pem: string): void {
  const key = privateKeyOf(pem);
  if (!key || !isP256(key)) throw invalid('p8', 'must be the content of a .p8 file: a P-256 private key, as PEM');
}

export async function readP12(base64: string, password: string): Promise<Config> {
  const { default: forge } = await import('node-forge');
  const open = () => forge.pkcs12.pkcs12FromAsn1(forge.asn1.fromDer(atob(base64)), password);
  let file: ReturnType<typeof open>;
  try {
    file = runInNewContext('open()', { open }, { timeout: P12_TIME_LIMIT_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      throw invalid('p12', 'takes too long to open; export it with fewer key iterations');
    throw invalid('p12', 'must be a .p12 file, in base64, that p12_password opens');
  }
  const bags = file.safeContents.flatMap(({ safeBags }) => safeBags);
  const modulus = bags.find(({ key }) => key)?.key?.n;
  const certificate = bags.find(({ cert }) => cert && 'n' in cert.publicKey && modulus?.equals(cert.publicKey.n))?.cert;
  if (!certificate) throw invalid('p12', 'must hold a certificate and its private key');
  const has = (oid: string): boolean => certificate.extensions.some(({ id }) => id === oid);
  const single = has(oids.sandbox) ? 'sandbox' : 'production';
  return {
    bundle_id: certificate.subject.getField({ type: oids.uid })?.value,
    // The library gives a name's bytes, one to a character.
    certificate_subject: Buffer.from(String(certificate.subject.getField('CN')?.value ?? ''), 'latin1').toString(),
    certificate_expires_at: certificate.validity.notAfter.toISOString(),
    certificate_environment: has(oids.sandbox) && has(oids.production) ? 'universal' : single,
  };
}

export function readServiceAccount(given: string | object): { config: Config; private_key: string } {
  let account: Record<string, unknown> | null;
  try {
    account = typeof given === 'string' ? JSON.parse(given.trim()) : given;
  } catch {
    throw invalid('service_account', 'must be the content of the JSON file');
  }
  const text = (name: string): string => {
    const value = account?.[name];
    if (typeof value !== 'string' || value === '') throw invalid('service_account', `has no ${name}`);
    return value;
  };
  const config = { project_id: text('project_id'), client_email: text('client_email') };
  const private_key = text('private_key');
  if (privateKeyOf(private_key)?.asymmetricKeyType !== 'rsa')
    throw invalid('service_account', 'has a private_key that is not an RSA private key, as PEM');
  return { config, private_key };
}

/** The public half of a VAPID key. */
export function vapidPublicKey(privateKey: string): Buffer {
  const pair = createECDH('prime256v1');
  try {
    pair.setPrivateKey(privateKey, 'base64url');
  } catch {
    throw invalid('vapid_private_key', 'must be a P-256 private key, in base64url');
  }
  return pair.getPublicKey();
}
