import type { Model } from '../../core/contract.ts';
import { ApiError, invalid, invalidRequest } from '../../core/errors.ts';
import type { Db } from '../../db/schema.ts';
import { checkStorable } from '../../http/body.ts';
import { compile, issuesOf } from '../../http/schemas.ts';
import { readFile } from '../exports/files.ts';
import { cellText, columnName } from './cells.ts';
import { type Cells, type Contact, type Format, formats } from './formats.ts';
import { type Line, openTable } from './table-reader.ts';

/** A row of the file, with what it says or why it cannot be used. */
export type Entry = Line & { contact?: Contact; fault?: string };

const validUser = compile('body', { $ref: '#/components/schemas/UserInput' });

/** `tag:Key` keeps the key as it is written; any other column is known by its plain name. */
function columnOf({ synonyms }: Format, cell: string): string {
  const [, tag] = /^\s*tags?[:.](.+)/is.exec(cell) ?? [];
  if (tag) return `tag:${tag.trim()}`;
  const name = columnName(cell);
  return Object.hasOwn(synonyms, name) ? `${synonyms[name]}` : name;
}

function readContact(format: Format, columns: string[], cells: string[]): Contact {
  const named = columns.findLastIndex(Boolean) + 1;
  if (cells.length < named || cells.slice(named).some((cell) => cell.trim())) {
    throw invalid('row', `has ${cells.length} cells, and the header has ${named}`);
  }
  const filled: Cells = {};
  for (const [index, column] of columns.entries()) {
    const text = column && cellText(cells[index] ?? '', column);
    if (text) filled[column] = text;
  }
  const contact = format.read(filled);
  if (contact.subscriptions.length === 0 && /^(grand |sub)?totals?:?$/i.test(cells[0]?.trim() ?? '')) {
    throw invalid('row', 'looks like a row of totals, not a user');
  }
  const { activity, ...user } = contact;
  checkStorable(user);
  if (!validUser(user)) throw invalidRequest(issuesOf(validUser.errors ?? [], 'row'));
  return contact;
}

/** Finds the header, which can fail, and then reads the rows lazily. */
export async function openContacts(db: Db, fileId: string, type: Model<'ImportType'>): Promise<AsyncGenerator<Entry>> {
  const format = formats[type];
  const score = (cells: string[]): number =>
    format.keys.filter((key) => cells.some((cell) => columnOf(format, cell) === key)).length;
  const { header, lines } = await openTable(
    () => readFile(db, fileId),
    score,
    `the column ${format.keys.join(' or ')}`,
  );
  const columns = header.map((cell) => columnOf(format, cellText(cell, 'file')));
  const repeated = columns.find((column, index) => column && columns.indexOf(column) < index);
  if (repeated) throw invalid('file', `has two columns that both mean ${repeated}`);

  return (async function* (): AsyncGenerator<Entry> {
    for await (const line of lines) {
      // Files that were joined repeat their header.
      if (line.cells.every((cell, index) => cell.trim() === header[index]?.trim())) continue;
      try {
        yield { ...line, contact: readContact(format, columns, line.cells) };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        yield { ...line, fault: error.message };
      }
    }
  })();
}
