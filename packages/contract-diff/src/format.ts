import type { Report } from './diff.ts';
import type { Finding } from './findings.ts';

const shownOperations = 3;
const shownProofLength = 400;

type Listed = Finding & { reason?: string };

/** Names come from the description, and must not be able to steer a terminal or start a line of their own. */
const printable = (text: string): string =>
  text.replace(/\p{Cc}/gu, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

const positionOf = ({ location: { ref, file, line } }: Finding): string => `${ref ? `${ref}:` : ''}${file}:${line}`;

const sentenceOf = ({ where, message, sunset }: Finding): string =>
  `${where ? `${where}: ` : ''}${message}${sunset ? ` (sunset ${sunset})` : ''}`;

function operationsOf({ operations }: Finding, quote = ''): string {
  const more = operations.length - shownOperations;
  const shown = operations.slice(0, shownOperations).map((operation) => quote + operation + quote);
  return shown.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function proofOf({ proof }: Finding, quote = ''): string {
  if (!proof) return '';
  const text = JSON.stringify(proof.value);
  const value =
    text.length > shownProofLength ? `${text.slice(0, shownProofLength)}… (${text.length} characters)` : text;
  const verdict = proof.acceptedBy === 'base' ? 'was valid and is now rejected' : 'is now valid and was rejected';
  return `${quote}${value}${quote}${proof.scope === 'part' ? ' at that place' : ''} ${verdict}`;
}

function summaryOf({ breaking, compatible, ignored, level }: Report): string {
  if (breaking.length + compatible.length + ignored.length === 0) return 'No changes.';
  const counts = `${breaking.length || 'No'} breaking change${breaking.length === 1 ? '' : 's'} at the ${level} level`;
  return `${counts}, ${compatible.length} compatible${ignored.length > 0 ? `, ${ignored.length} ignored` : ''}.`;
}

const notesOf = (report: Report): string[] =>
  report.unusedIgnores.map((fingerprint) => `The ignored fingerprint ${fingerprint} matches no finding.`);

function sectionsOf({ breaking, ignored, compatible }: Report): [string, Listed[]][] {
  const sections = { 'Breaking changes': breaking, 'Ignored changes': ignored, 'Compatible changes': compatible };
  return Object.entries(sections).filter(([, findings]) => findings.length > 0);
}

const labelled = (details: Record<string, string | undefined>): string[] =>
  Object.entries(details).flatMap(([label, text]) => (text ? [`${label}: ${text}`] : []));

/** One finding, as the text format writes it. */
export function formatFinding(finding: Listed): string {
  const { rule, level, fingerprint, reason } = finding;
  const head = `${positionOf(finding)}  ${rule}${level === 'compatible' ? '' : `  ${level}  ${fingerprint}`}`;
  const details = [sentenceOf(finding), ...labelled({ in: operationsOf(finding), proof: proofOf(finding), reason })];
  return [head, ...details].map(printable).join('\n  ');
}

function text(report: Report): string {
  const sections = sectionsOf(report).flatMap(([title, findings]) => [title, ...findings.map(formatFinding)]);
  return [...sections, ...notesOf(report), summaryOf(report)].join('\n\n');
}

/** Escapes all but the code spans, in which Markdown is inert. */
const escapeMarkdown = (line: string): string =>
  printable(line).replace(/`[^`]+`(?!`)|[\\`*_[\]<>&|~@]/g, (found) => (found.length > 1 ? found : `\\${found}`));

function markdown(report: Report): string {
  const item = (finding: Listed): string => {
    const { rule, level, fingerprint, reason } = finding;
    const head = `${sentenceOf(finding)} (\`${rule}\`, \`${positionOf(finding)}\`)`;
    const breaks = level === 'compatible' ? undefined : `${level}, fingerprint \`${fingerprint}\``;
    const details = labelled({
      In: operationsOf(finding, '`'),
      Proof: proofOf(finding, '`'),
      Level: breaks,
      Reason: reason,
    });
    return `- ${[head, ...details].map(escapeMarkdown).join('\n  - ')}`;
  };
  const sections = sectionsOf(report).flatMap(([title, findings]) => [`## ${title}`, findings.map(item).join('\n')]);
  return [summaryOf(report), ...sections, ...notesOf(report)].join('\n\n');
}

function github(report: Report): string {
  const data = (value: string): string => value.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (value: string): string => data(value).replace(/[:,]/g, encodeURIComponent);
  const annotation = (kind: string) => (finding: Listed) => {
    const { side, file, line } = finding.location;
    // A line of the base would mark something else in the checked-out file.
    const position = `file=${property(file.replace(/^\.\//, ''))}${side === 'revision' ? `,line=${line}` : ''}`;
    return `::${kind} ${position},title=${finding.rule}::${data(formatFinding(finding))}`;
  };
  const notices = [...report.ignored, ...report.compatible].map(annotation('notice'));
  return [...report.breaking.map(annotation('error')), ...notices, ...notesOf(report), summaryOf(report)].join('\n');
}

export const formats = { text, json: (report: Report): string => JSON.stringify(report, null, 2), markdown, github };

export const format = (report: Report, name: keyof typeof formats = 'text'): string => formats[name](report);
