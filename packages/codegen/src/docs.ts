// The reference pages, and the snippets that the API explorer shows.
import { document, errorCatalogue, type Operation, operations } from '@pushizo/openapi';
import type { Language } from './sdks/language.ts';
import { methods } from './sdks/prepare.ts';
import type { Target } from './target.ts';

const notice = '<!-- Generated from the contract by `npm run generate`. Do not edit. -->';

const languages = [
  { name: 'node', label: 'Node', lang: 'typescript' },
  { name: 'python', label: 'Python', lang: 'python' },
  { name: 'go', label: 'Go', lang: 'go' },
  { name: 'java', label: 'Java', lang: 'java' },
  { name: 'dotnet', label: '.NET', lang: 'csharp' },
  { name: 'ruby', label: 'Ruby', lang: 'ruby' },
  { name: 'php', label: 'PHP', lang: 'php' },
];

async function snippets(): Promise<string> {
  const writers: Pick<Language, 'snippet'>[] = await Promise.all(
    languages.map(async ({ name }) => (await import(`./sdks/languages/${name}.ts`))[name]),
  );
  const samples = methods.map((method) => [
    method.id,
    languages.map(({ label, lang }, index) => ({ label, lang, source: writers[index]?.snippet(method) })),
  ]);
  return `${JSON.stringify(Object.fromEntries(samples), null, 1)}\n`;
}

function methodRow(operation: Operation): string {
  const { id, method, path, pathParameters, body, queryParameters, summary, scopes } = operation;
  const names = pathParameters.map(({ name }) => name).filter((name) => name !== 'app_id');
  if (body || queryParameters.some(({ name }) => name !== 'app_id')) names.push(body ? 'body' : 'query');
  const notes = [
    operation.takesIdempotencyKey ? 'keyed' : !operation.safeToRepeat && 'not resent',
    operation.pagination === 'cursor' && 'pages',
    operation.needsOrgKey && 'organization key',
    operation.planFeature && `plan feature \`${operation.planFeature}\``,
  ];
  const request = `${method} ${path.replace('/v1/apps/{app_id}', '…')}`;
  return `| \`${id}(${names.join(', ')})\` | ${summary} | \`${request}\` | ${scopes.join(' or ')} | ${notes.filter(Boolean).join(', ')} |`;
}

function methodsPage(): string {
  const sections = document.tags.flatMap(({ name, description }) => {
    const own = operations.filter(({ id, audience }) => audience === 'api' && id.startsWith(`${name}.`));
    const head = '| Method | Does | Request | Scope | Notes |\n|---|---|---|---|---|';
    return own.length === 0 ? [] : `## ${name}\n\n${description}\n\n${head}\n${own.map(methodRow).join('\n')}\n`;
  });
  return `${notice}

# Methods

Every SDK has these methods, in its own casing. A running server's \`/docs\` shows each one's fields, and an example in
all seven languages. \`…\` stands for \`/v1/apps/{app_id}\`. A *keyed* method takes an [idempotency key](idempotency.md), and
one that is *not resent* is [not retried](retries.md) when its outcome is unknown.

${sections.join('\n')}`;
}

function errorsPage(): string {
  const example = document.components.responses.BadRequest?.content?.['application/json']?.example;
  const sections = Object.entries(errorCatalogue).map(
    ([code, { status, description, advice }]) => `## ${code}\n\nStatus ${status}. ${description}\n\n${advice}\n`,
  );
  return `${notice}

# Errors

Every error has this envelope, and repeats its code in the header \`x-hs-error-code\`. Branch on the code, not on the
message. Each SDK raises one type for each kind, under one base type that has the status, code, details, request id and
idempotency key. An answer without the envelope, such as a gateway's HTML page, has the code \`HTTP_<status>\`; no answer
at all has the code \`NETWORK\`.

\`\`\`json
${JSON.stringify(example, null, 2)}
\`\`\`

${sections.join('\n')}`;
}

export const target: Target = {
  owns: ['packages/server/src/generated/**'],
  generate: async () =>
    new Map([
      ['docs/methods.md', methodsPage()],
      ['docs/errors.md', errorsPage()],
      ['packages/server/src/generated/snippets.json', await snippets()],
    ]),
};
