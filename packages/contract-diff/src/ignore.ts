import { InputError } from './input/error.ts';
import { readText } from './input/source.ts';

/** Reads an ignore file: on each line a fingerprint, then the reason. Lines that start with `#` are comments. */
export function readIgnoreFile(path: string): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const [index, line] of readText(path, '.')
    .split(/\r\n?|\n/)
    .entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const [, fingerprint, reason] = /^\s*([\da-f]{12})(?![\da-z])[\s:,;#-]*(.*)/i.exec(line) ?? [];
    if (!fingerprint)
      throw new InputError(path, index + 1, "a line must start with a finding's 12-character fingerprint");
    if (!reason) throw new InputError(path, index + 1, `give the reason for ignoring ${fingerprint} after it`);
    reasons.set(fingerprint.toLowerCase(), reason.trim());
  }
  return reasons;
}
