import type { Sdk } from '../sdk.ts';

// The compiler runs once and exits, so it gains nothing from profile-guided optimisation.
const quiet =
  'export DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_TieredPGO=0';
const inCheckout = `${quiet} ArtifactsPath="$BUILD"`;
const flags = '--configuration Release --disable-build-servers -maxcpucount:1 --verbosity quiet';
const program = (name: string): string => `dotnet "$BUILD/bin/Pushizo.${name}/release/Pushizo.${name}.dll"`;
const build = `${inCheckout}\ndotnet build conformance ${flags}`;

export const dotnet: Sdk = {
  name: 'dotnet',
  folder: 'sdks/dotnet',
  needs: ['dotnet'],
  build,
  driver: program('Conformance'),
  check: `
    ${inCheckout} Snippets="$BUILD/Snippets.g.cs"
    tsx ../../packages/codegen/src/sdks/print-snippets.ts dotnet | awk -v RS= '
      BEGIN { print "using System.Text.Json.Nodes; using Pushizo; using Pushizo.Models;"
              print "static class Snippets { static async Task All(PushizoClient hs) {" }
      { print "{ " $0 " }" }
      END { print "} }" }' > "$Snippets"
    dotnet build Pushizo.sln ${flags}
    ${program('Tests')}
    dotnet format whitespace --folder --verify-no-changes --exclude src/Pushizo/Generated`,
  package: {
    install: `
      ${quiet}
      ArtifactsPath="$BUILD" dotnet pack "$SDK/src/Pushizo" --output "$PWD/packages" ${flags}
      cp "$SDK/nuget.config" .
      dotnet new console --name Example --output . --no-restore --no-update-check
      export NUGET_PACKAGES="$PWD/installed"
      dotnet add package Pushizo --source "$PWD/packages"`,
    fence: 'csharp',
    file: 'Program.cs',
    run: `
      ${quiet}
      dotnet build --no-restore -warnaserror -p:RunAnalyzers=false --output bin ${flags}
      dotnet bin/Example.dll`,
  },
  bench: { build, run: `${program('Conformance')} --bench` },
};
