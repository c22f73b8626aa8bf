// Runs openapi-generator, and keeps what it made.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';

const generatorVersion = '7.27.0';
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pushizo/openapi-generator');

/** Maven supplies the jar, so that the user's mirror and checksum settings apply and the CLI downloads nothing. */
function supplyJar(work: string): void {
  const jar = join(cache, `${generatorVersion}.jar`);
  if (existsSync(jar)) return;
  const artifact = `-Dartifact=org.openapitools:openapi-generator-cli:${generatorVersion}`;
  execFileSync('mvn', ['-q', '-B', 'dependency:copy', artifact, `-DoutputDirectory=${work}`], {
    cwd: work,
    stdio: 'inherit',
  });
  renameSync(join(work, `openapi-generator-cli-${generatorVersion}.jar`), jar);
}

/** Returns the output folder. `inputs` are files by name, among them `config.json` and `openapi.json`. */
export function runGenerator(inputs: Record<string, string>): string {
  const output = join(
    cache,
    createHash('sha256')
      .update(JSON.stringify([generatorVersion, inputs]))
      .digest('hex'),
  );
  if (existsSync(output)) return output;
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, 'work-'));
  try {
    supplyJar(work);
    for (const [name, text] of Object.entries(inputs)) writeFileSync(join(work, name), text);
    const settings = { 'generator-cli': { version: generatorVersion, storageDir: cache } };
    writeFileSync(join(work, 'openapitools.json'), JSON.stringify(settings));
    const cli = createRequire(import.meta.url).resolve('@openapitools/openapi-generator-cli/main.js');
    execFileSync(process.execPath, [cli, 'generate', '-c', 'config.json', '-i', 'openapi.json', '-o', 'out'], {
      cwd: work,
      encoding: 'utf8',
      env: { ...process.env, PWD: work, JAVA_OPTS: '-XX:TieredStopAtLevel=1 -Dfile.encoding=UTF-8 -Dlog.level=error' },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    if (!existsSync(output)) renameSync(join(work, 'out'), output);
    return output;
  } finally {
    rmSync(work, { recursive: true });
  }
}
