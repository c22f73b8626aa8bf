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
  bench: { build, run: `${program('Conformance')} --bench` },
};
