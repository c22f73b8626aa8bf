// The built mock against stock `prism mock`, on the same contract.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { type Operation, operations } from '@pushizo/openapi';
import { installPrism, type Launched, launch, launchPrism, root } from './support/launch.ts';
import { type LoadRequest, requestsPerSecond } from './support/load.ts';
import { interleave, table } from './support/measure.ts';

function exampleRequest({ method, path, pathParameters, queryParameters, body }: Operation): LoadRequest {
  const example = (name: string): string => String(pathParameters.find((each) => each.name === name)?.example);
  const query = queryParameters.filter(({ required }) => required).map((each) => `${each.name}=${each.example}`);
  return {
    method,
    path: path.replaceAll(/\{(\w+)\}/g, (_, name) => example(name)) + (query.length > 0 ? `?${query.join('&')}` : ''),
    headers: { authorization: 'Bearer hs_test_bench', ...(body && { 'content-type': body.mediaType }) },
    body: body && JSON.stringify(body.example),
  };
}

const requestsOf = (wanted: (operation: Operation) => boolean): LoadRequest[] =>
  operations.filter(wanted).map(exampleRequest);

const create = requestsOf(({ id }) => id === 'notifications.create');
const workloads = {
  'create a notification': create,
  'list users': requestsOf(({ id }) => id === 'users.list'),
  'every JSON operation in turn': requestsOf(({ body }) => !body || body.mediaType === 'application/json'),
};

async function callEach(url: string, requests: LoadRequest[]): Promise<void> {
  for (const { path, ...init } of requests) {
    const response = await fetch(url + path, init);
    const text = await response.text();
    if (!response.ok) throw new Error(`${init.method} ${path} answered ${response.status}: ${text}`);
  }
}

async function msToFirstAnswer(start: () => Promise<Launched>): Promise<number> {
  const began = performance.now();
  const server = await start();
  await callEach(server.url, create);
  const ms = performance.now() - began;
  await server.stop();
  return ms;
}

execFileSync('npm', ['run', '--silent', 'build', '--', 'mock-server'], { cwd: root, stdio: ['ignore', 2, 2] });
installPrism();
const launchMock = (): Promise<Launched> => launch(join(root, 'mock-server/dist/cli.js'));

const rows: (string | number)[][] = [];
const [mock, prism] = await Promise.all([launchMock(), launchPrism()]);
for (const [name, requests] of Object.entries(workloads)) {
  await Promise.all([callEach(mock.url, requests), callEach(prism.url, requests)]);
  let sent = 0;
  const load = (url: string) => () =>
    requestsPerSecond(url, () => requests[sent++ % requests.length] as LoadRequest, { ms: 700 });
  const { ours, stock } = await interleave({ ours: load(mock.url), stock: load(prism.url) }, { rounds: 3, warmUp: 2 });
  rows.push([`${name} (requests/s)`, ours, stock, ours / stock, '3.5 or more']);
}
await Promise.all([mock.stop(), prism.stop()]);

const { ours, stock } = await interleave(
  { ours: () => msToFirstAnswer(launchMock), stock: () => msToFirstAnswer(launchPrism) },
  { rounds: 3, warmUp: 0 },
);
rows.push(['start to first answer (ms)', ours, stock, ours / stock, '0.6 or less']);
console.log(table(['Work', 'pushizo-mock', 'prism mock', 'Ratio', 'Target'], rows));
