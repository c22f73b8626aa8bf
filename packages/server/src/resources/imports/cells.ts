// Values as spreadsheets write them. A value that could mean two things is refused, with the fix.
import { DateTime } from 'luxon';
import { invalid } from '../../core/errors.ts';

/** `External ID`, `externalId` and `EXTERNAL_ID` are one column. */
export const columnName = (cell: string): string =>
  cell
    .replaceAll(/(\p{Ll})(\p{Lu})/gu, '$1_$2')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, '_')
    .replaceAll(/^_|_$/g, '');

/** Trims a cell, and drops the marks that keep a spreadsheet from reading it as a number or a formula. */
export function cellText(cell: string, column: string): string {
  if (/[\uFFFD\0]/.test(cell)) throw invalid(column, 'is not UTF-8; save the file as CSV UTF-8');
  return cell.trim().replace(/^'(?=[-+=@])|^="(.*)"$/, '$1');
}

export function identifier(text: string, column: string): string {
  if (/^\d([.,]\d+)?E\+\d+$/i.test(text)) {
    throw invalid(column, `"${text}" has lost digits in a spreadsheet; format the column as text and export it again`);
  }
  return text;
}

export function yesOrNo(text: string, column: string): boolean {
  if (/^(t|true|y|yes|1|subscribed)$/i.test(text)) return true;
  if (/^(f|false|n|no|0|unsubscribed)$/i.test(text)) return false;
  throw invalid(column, `"${text}" must be yes or no`);
}

export function wholeNumber(text: string, column: string): number {
  const plain = text.replace(/^−/, '-').replace(/[.,]0{1,2}$/, '');
  if (!/^[-+]?(\d{1,12}|\d{1,3}([,.'\s]\d{3}){1,3})$/.test(plain))
    throw invalid(column, `"${text}" must be a whole number`);
  return Number(plain.replaceAll(/[^-\d]/g, ''));
}

export function jsonObject(text: string, column: string): Record<string, unknown> {
  try {
    const value = JSON.parse(text);
    if (value?.constructor === Object) return value;
  } catch {}
  throw invalid(column, 'must be a JSON object');
}

const dateFormats = [
  'y/M/d',
  'd.M.y',
  'd/M/y',
  'M/d/y',
  'd-M-y',
  'M-d-y',
  'MMM d, y',
  'MMMM d, y',
  'd MMM y',
  'd MMMM y',
  'd-MMM-y',
];
const timeFormats = dateFormats.flatMap((date) =>
  ['', ' H:mm', ' H:mm:ss', ' h:mm a', ' h:mm:ss a'].map((time) => date + time),
);
const options = { zone: 'utc', locale: 'en-US' };

function readings(text: string): DateTime[] {
  if (/^\d{9,10}$/.test(text)) return [DateTime.fromSeconds(Number(text))];
  if (/^\d{4}-/.test(text)) return [DateTime.fromISO(text.replace(' ', 'T').replace(/ (UTC)?/, ''), options)];
  return timeFormats.map((format) => DateTime.fromFormat(text, format, options));
}

/** A time without a zone is in UTC. */
export function moment(text: string, column: string): string {
  const times = new Set(
    readings(text)
      .filter(({ year }) => year >= 1970)
      .map((time) => time.toJSDate().toISOString()),
  );
  const [time] = times;
  if (time !== undefined && times.size === 1) return time;
  throw invalid(column, `"${text}" is ${time ? 'ambiguous' : 'not a date'}; write it as YYYY-MM-DD HH:MM:SS`);
}
