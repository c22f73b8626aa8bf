// contract-diff on two releases of GitHub's description, beside parsing them and beside oasdiff. Needs Go.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../scripts/workspace.ts';
import { elapsed, figure, interleave, table } from './support/measure.ts';
import { installPeers } from './support/peers.ts';

const oasdiffVersion = 'v1.46.0';
const peerLimitMs = 30_000;

run('tsx scripts/build.ts packages/contract-diff');
const data = installPeers({ 'github-19': 'npm:@octokit/openapi@19.1.0', 'github-22': 'npm:@octokit/openapi@22.0.0' });
const github = ['github-19', 'github-22'].map((name) =>
  join(data, 'node_modules', name, 'generated/api.github.com.json'),
);
const bin = join(root, '.cache/bench', `oasdiff-${oasdiffVersion}`);
if (!existsSync(join(bin, 'oasdiff'))) {
  const env = { ...process.env, GOBIN: bin };
  execFileSync('go', ['install', `github.com/oasdiff/oasdiff@${oasdiffVersion}`], { env, stdio: 'inherit' });
}

let peakMb = 0;
const reportPeak = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function node(expected: number, ...args: string[]): Promise<number> {
  return elapsed(() => {
    const { status, stderr } = spawnSync(process.execPath, ['--import', reportPeak, ...args], {
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    if (status !== expected) throw new Error(`${args[0]} exited with ${status}: ${stderr}`);
    if (expected === 1) peakMb = Math.max(peakMb, Number(stderr) / 1024);
  });
}

const cli = join(root, 'packages/contract-diff/dist/cli.js');
const contract = join(root, 'api/openapi.yaml');
const edited = join(root, '.cache/bench/edited-contract');
for (const part of ['openapi.yaml', 'resources'])
  cpSync(join(root, 'api', part), join(edited, part), { recursive: true });
const segments = join(edited, 'resources/segments.yaml');
writeFileSync(segments, readFileSync(segments, 'utf8').replace(/^ +estimated_at: \{ type.*\n/m, ''));
const times = await interleave({
  ours: () => node(1, cli, ...github),
  parse: () =>
    node(0, '-e', 'process.argv.slice(1).map((file) => JSON.parse(fs.readFileSync(file, "utf8")))', ...github),
  own: () => node(0, cli, contract, contract),
  ownBroken: () => node(1, cli, contract, join(edited, 'openapi.yaml')),
});

let stopped = false;
const oasdiff = await elapsed(() => {
  const { status, signal } = spawnSync(join(bin, 'oasdiff'), ['changelog', ...github], {
    stdio: 'ignore',
    timeout: peerLimitMs,
  });
  stopped = signal === 'SIGTERM';
  if (!stopped && status !== 0) throw new Error(`oasdiff exited with ${status ?? signal}`);
});

const over = stopped ? 'over ' : '';
console.log(
  table(
    ['Whole command', 'Ours', 'Peer or floor', 'Ratio', 'Target'],
    [
      ['GitHub, beside parsing both files (ms)', times.ours, times.parse, times.ours / times.parse, 'at most 4'],
      [
        `GitHub, beside oasdiff ${oasdiffVersion} (ms)`,
        times.ours,
        over + figure(oasdiff),
        over + figure(oasdiff / times.ours),
        'at least 2',
      ],
      ['GitHub, peak memory (MB)', peakMb, '', '', 'under 400'],
      ['Our contract, unchanged (ms)', times.own, '', '', 'under 500'],
      ['Our contract, one field removed (ms)', times.ownBroken, '', '', 'under 500'],
    ],
  ),
);
