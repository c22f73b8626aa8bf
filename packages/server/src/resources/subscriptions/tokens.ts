import type { Model } from '../../core/contract.ts';
import { invalid } from '../../core/errors.ts';

const DOMAIN_LABEL = String.raw`[\p{L}\p{N}](?:[\p{L}\p{N}-]{0,62}[\p{L}\p{N}])?`;
const EMAIL = new RegExp(String.raw`^[^\s@"(),:;<>[\]\\]+@${DOMAIN_LABEL}(?:\.${DOMAIN_LABEL})+$`, 'u');
const MAX_EMAIL_LENGTH = 320;

function emailAddress(token: string): string | undefined {
  const address = token.trim().toLowerCase();
  return address.length <= MAX_EMAIL_LENGTH && EMAIL.test(address) ? address : undefined;
}

function phoneNumber(token: string): string | undefined {
  const number = token.replaceAll(/[\s().-]/g, '').replace(/^00/, '+');
  return /^\+[1-9]\d{6,14}$/.test(number) ? number : undefined;
}

function pushSubscription(token: string): string | undefined {
  try {
    const { endpoint, keys } = JSON.parse(token);
    const { p256dh, auth } = keys;
    const whole =
      endpoint.startsWith('https://') && [p256dh, auth].every((key) => typeof key === 'string' && key !== '');
    return whole ? JSON.stringify({ endpoint, keys: { p256dh, auth } }) : undefined;
  } catch {
    return undefined;
  }
}

const forms: Partial<Record<Model<'Channel'>, { canonical(token: string): string | undefined; expected: string }>> = {
  email: { canonical: emailAddress, expected: 'an email address' },
  sms: { canonical: phoneNumber, expected: 'a phone number with its country code, such as +905551234567' },
  web_push: {
    canonical: pushSubscription,
    expected: "the JSON of a browser's PushSubscription, with endpoint and keys",
  },
};

/** The one spelling of a token that is stored and hashed. `path` names the field in the error. */
export function canonicalToken(channel: Model<'Channel'>, token: string, path = 'token'): string {
  const form = forms[channel];
  const canonical = form ? form.canonical(token) : token;
  if (canonical === undefined) throw invalid(path, `must be ${form?.expected}`);
  return canonical;
}
