import { forbidden } from './errors.ts';
import type { Scope } from './scope.ts';

/** Otherwise a test key could reach real people, by editing or resuming what a live key started. */
export function keepTestKeysOff(scope: Scope, what: string, live: boolean): void {
  if (scope.test && live) throw forbidden(`A live key started this ${what}, so a test key cannot change it.`);
}
