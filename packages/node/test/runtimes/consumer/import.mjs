import * as sdk from '@pushizo/node';
import { scenario } from './scenario.mjs';
import settings from './settings.mjs';

await scenario(sdk, settings);
