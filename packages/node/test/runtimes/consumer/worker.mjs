import * as sdk from '@pushizo/node';
import { scenario } from './scenario.mjs';
import settings from './settings.mjs';

// This worker has no Node APIs, and signing a token is the one thing that needs them.
export default { test: () => scenario(sdk, { ...settings, privateKey: undefined }) };
