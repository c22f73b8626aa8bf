import type { Sdk } from '../sdk.ts';

// As in development: every notice shows, and a stack trace holds its arguments, where a secret could hide.
const strictPhp = 'php -d error_reporting=-1 -d zend.exception_ignore_args=0 -d zend.assertions=1';
const offline = 'export COMPOSER_HOME="$BUILD/composer" COMPOSER_DISABLE_NETWORK=1 COMPOSER_ALLOW_SUPERUSER=1';
const autoloader = `${offline}\n composer dump-autoload -q --dev`;

export const php: Sdk = {
  name: 'php',
  folder: 'sdks/php',
  needs: ['php', 'composer', 'phpcs', 'phpunit'],
  build: autoloader,
  driver: `${strictPhp} conformance/drive.php`,
  check: `
    ${autoloader}
    composer validate -q --strict --no-check-lock
    phpcs -q
    tsx ../../packages/codegen/src/sdks/print-snippets.ts php > "$BUILD/snippets.php"
    SNIPPETS="$BUILD/snippets.php" ${strictPhp} "$(command -v phpunit)"`,
  package: {
    // The README's own commands, on the package as Composer archives it.
    install: `
      ${offline}
      composer archive -q --working-dir "$SDK" --format tar --dir "$PWD" --file package
      mkdir -p clone/sdks/php
      tar -xf package.tar -C clone/sdks/php
      echo '{"repositories": {"packagist.org": false}}' > composer.json
      grep '^composer ' "$SDK/README.md" | sed "s|/path/to/clone|$PWD/clone|" | COMPOSER_MIRROR_PATH_REPOS=1 bash -e
      rm -r clone`,
    fence: 'php',
    file: 'example.php',
    run: `${strictPhp} example.php`,
  },
  bench: { build: autoloader, run: 'php conformance/bench.php' },
};
