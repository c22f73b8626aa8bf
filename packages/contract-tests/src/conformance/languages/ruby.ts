import type { Sdk } from '../sdk.ts';

export const ruby: Sdk = {
  name: 'ruby',
  folder: 'sdks/ruby',
  needs: ['ruby', 'gem', 'rubocop'],
  driver: 'ruby -Ilib conformance/driver.rb',
  check: `
    rubocop --cache-root "$BUILD"
    ruby -e 'load Gem.bin_path("rbs", "rbs")' -- -I sig validate --silent
    tsx ../../packages/codegen/src/sdks/print-snippets.ts ruby |
      RBS_TEST_TARGET='Pushizo::*' RBS_TEST_LOGLEVEL=error ruby -Ilib -rrbs/test/setup conformance/snippets.rb
    ruby -w -Ilib -e 'Dir["./test/*_test.rb"].each { |file| require file }' -- --seed 1`,
  package: {
    install: `
      gem build -C "$SDK" pushizo.gemspec --output "$PWD/pushizo.gem"
      gem install --local --no-document --install-dir gems pushizo.gem`,
    fence: 'ruby',
    file: 'example.rb',
    run: 'GEM_HOME="$PWD/gems" ruby example.rb',
  },
  bench: { run: 'ruby -Ilib conformance/bench.rb' },
};
