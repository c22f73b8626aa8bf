const sdk = require('@pushizo/node');

Promise.all([import('./scenario.mjs'), import('./settings.mjs')]).then(([{ scenario }, settings]) =>
  scenario(sdk, settings.default),
);
