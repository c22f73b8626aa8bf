import type { Scenario } from '../scenario.ts';
import { data } from './data.ts';
import { errors } from './errors.ts';
import { extras } from './extras.ts';
import { keys } from './keys.ts';
import { everyMethod } from './methods.ts';
import { options } from './options.ts';
import { pacing } from './pacing.ts';
import { pages } from './pages.ts';
import { retries } from './retries.ts';
import { signatures } from './signatures.ts';
import { waiting } from './waiting.ts';

export const scenarios: Scenario[] = [
  everyMethod,
  keys,
  retries,
  waiting,
  pacing,
  pages,
  errors,
  data,
  options,
  extras,
  signatures,
].flat();
