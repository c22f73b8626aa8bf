import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runGate } from '../src/gate/gate.ts';

const now = new Date('2030-06-01');
const operation = (required = [], extra = {}) => ({
  post: { ...extra, requestBody: { content: { 'application/json': { schema: { type: 'object', required } } } } },
});
const original = { '/v1/a': operation(), '/v1/b': operation() };
const broken = { ...original, '/v1/a': operation(['name']) };
const extended = { ...original, '/v2/a': operation(['name']) };

function repository(version = '1.0.0', paths = original) {
  const folder = mkdtempSync(join(tmpdir(), 'gate-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const root = join(folder, 'repo');
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return repo;
  };
  const git = (args, date = '2030-01-01') =>
    execFileSync(
      'git',
      ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args],
      {
        cwd: root,
        stdio: 'pipe',
        env: { ...process.env, GIT_COMMITTER_DATE: `${date}T00:00:00Z` },
      },
    );
  const repo = {
    write,
    contract: (items) => write('api/paths.json', JSON.stringify(items)),
    version: (to) => write('api/package.json', JSON.stringify({ name: '@pushizo/openapi', version: to })),
    changeset: (name = '@pushizo/openapi') => write('.changeset/one.md', `---\n"${name}": minor\n---\n\nA change.\n`),
    release(to) {
      rmSync(join(root, '.changeset'), { recursive: true, force: true });
      return write('api/CHANGELOG.md', `## ${to}\n`).version(to);
    },
    commit(date) {
      git(['add', '-A']);
      git(['commit', '--allow-empty', '-m', 'Change'], date);
      return repo;
    },
    notes: () => runGate(root, now).notes.join('\n'),
    failures: () => runGate(root, now).failures.join('\n'),
    cloneFailures(depth) {
      const clone = join(folder, `clone-${depth}`);
      git(['clone', '--no-tags', `--depth=${depth}`, `file://${root}`, clone]);
      return runGate(clone, now).failures.join('\n');
    },
  };
  write('api/openapi.yaml', 'openapi: 3.1.0\npaths: { $ref: ./paths.json }\n');
  git(['init']);
  return repo.contract(paths).version(version).commit('2028-01-01');
}

test('before the first release it says so', () => {
  const repo = repository('0.0.0').contract(broken);
  expect(repo.notes()).toContain('no release yet');
  expect(repo.failures()).toBe('');
  expect(repo.release('1.0.0').commit().failures()).toBe('');
});

test('a break under /v1 fails, committed or not, and passes under /v2', () => {
  const repo = repository().changeset();
  expect(repo.contract(broken).failures()).toContain('`name` is now required');
  expect(repo.commit().failures()).toContain('breaks users of 1.0.0');
  expect(repo.contract(extended).failures()).toBe('');
});

test('a change needs a changeset for the contract, which a release consumes', () => {
  const repo = repository().contract(extended);
  expect(repo.failures()).toContain('no changeset');
  expect(repo.changeset('@pushizo/node').failures()).toContain('no changeset');
  expect(repo.changeset().commit().release('1.1.0').failures()).toBe('');
  expect(repo.commit().failures()).toBe('');
});

test('a version raised by hand is no changeset', () => {
  const repo = repository().contract(extended).version('1.1.0');
  expect(repo.failures()).toContain('no changeset');
  expect(repo.commit().failures()).toContain('without a changeset');
});

test('raising the version approves nothing, however often, until the break is undone', () => {
  const repo = repository().contract(broken).release('2.0.0');
  expect(repo.failures()).toContain('breaks users of 1.0.0');
  expect(repo.commit().failures()).toContain('breaks users of 1.0.0');
  expect(repo.release('3.0.0').commit().commit().failures()).toContain('breaks users of 1.0.0');
  expect(repo.contract(original).changeset().failures()).toBe('');
  expect(repo.version('0.0.0').failures()).toContain('below its release');
});

test.each([
  ['2029-05-01', undefined, /^$/],
  ['2029-05-01', '2030-05-01', /^$/],
  ['2029-05-01', '2031-01-01', /sunset 2031-01-01/],
  ['2029-07-01', undefined, /sooner than 12 months/],
  ['2029-07-01', '2020-01-01', /sooner than 12 months/],
])('removing what was deprecated on %s with the sunset %s', (date, sunset, expected) => {
  const deprecated = { ...original, '/v1/b': operation([], { deprecated: true, 'x-sunset': sunset }) };
  const repo = repository().contract(deprecated).release('1.1.0').commit(date).release('1.2.0').commit('2030-05-01');
  expect(repo.contract({ '/v1/a': operation() }).changeset().failures()).toMatch(expected);
});

test('a clone too shallow to tell fails', () => {
  const repo = repository().release('1.1.0').commit().release('1.2.0').commit().commit();
  expect(repo.cloneFailures(1)).toContain('too shallow');
  expect(repo.cloneFailures(3)).toContain('too shallow');
  expect(repo.cloneFailures(10)).toBe('');
});

test('a break can be accepted with a reason', () => {
  const repo = repository().contract(broken).changeset();
  const [fingerprint] = /\b[\da-f]{12}\b/.exec(repo.failures());
  expect(repo.write('api/accepted-breaks.txt', `${fingerprint} It was always demanded.`).failures()).toBe('');
  expect(repo.notes()).toContain('It was always demanded.');
});
