// Reads a CSV file as people save it: gzipped or not, with any usual separator, and anything above the header.
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { type Options, parse } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { invalid } from '../../core/errors.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const HEAD_BYTES = 64 * 2 ** 10;
const HEADER_WITHIN_ROWS = 50;
const MAX_TEXT_BYTES = 2 * 2 ** 30;
const MAX_ROW_BYTES = 2 ** 20;

const lenient: Options = {
  bom: true,
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  skip_records_with_empty_values: true,
};

export interface Line {
  /** Where the row ends in the file. */
  number: number;
  cells: string[];
}

export interface CsvTable {
  header: string[];
  lines: AsyncGenerator<Line>;
}

type Open = () => AsyncIterable<Buffer>;

async function headOf(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of chunks) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

async function* gunzipped(open: Open): AsyncGenerator<Buffer> {
  let size = 0;
  try {
    for await (const chunk of pipeline(Readable.from(open(), { objectMode: false }), createGunzip(), () => {})) {
      size += chunk.length;
      if (size > MAX_TEXT_BYTES) throw invalid('file', `unpacks to more than ${MAX_TEXT_BYTES} bytes`);
      yield chunk;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw code.startsWith('Z_') ? invalid('file', `is a damaged gzip file: ${message}`) : error;
  }
}

async function* linesOf(chunks: AsyncIterable<Buffer>, delimiter: string, skip: number): AsyncGenerator<Line> {
  // Rows are collected here, not read from the stream, which would drop the good ones before a fault.
  const ready: Line[] = [];
  let [rows, lastLine] = [0, 0];
  const parser = parse({
    ...lenient,
    delimiter,
    max_record_size: MAX_ROW_BYTES,
    on_record(cells: string[], { lines }) {
      lastLine = lines;
      if (++rows > skip) ready.push({ number: lines, cells });
      return null;
    },
  }).on('error', () => {});
  async function* feed(chunk?: Buffer): AsyncGenerator<Line> {
    const fault = await new Promise<Error | null | undefined>((done) =>
      chunk ? parser.write(chunk, done) : parser.end(done),
    );
    yield* ready.splice(0);
    if (fault)
      throw invalid(
        'file',
        `cannot be read after line ${lastLine}: the next row has an unclosed quote, or over ${MAX_ROW_BYTES} bytes`,
      );
  }
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += HEAD_BYTES) yield* feed(chunk.subarray(at, at + HEAD_BYTES));
  }
  yield* feed();
}

/** `score` counts the known columns of a row that could be the header; the first of the best is taken. */
export async function openTable(stored: Open, score: (cells: string[]) => number, expected: string): Promise<CsvTable> {
  const magic = (await headOf(stored())).subarray(0, 4).toString('hex');
  if (magic === '504b0304' || magic === 'd0cf11e0')
    throw invalid('file', 'is a workbook or a zip archive; save it as CSV UTF-8');
  const open: Open = magic.startsWith('1f8b') ? () => gunzipped(stored) : stored;
  const head = await headOf(open());
  const candidates = SEPARATORS.flatMap((delimiter) => {
    const rows = parseAll(head, { ...lenient, delimiter, to: HEADER_WITHIN_ROWS, skip_records_with_error: true });
    return rows.map((cells, index) => ({ delimiter, cells, index, score: score(cells) }));
  });
  const [best] = candidates
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.index - b.index || b.cells.length - a.cells.length);
  if (!best) throw invalid('file', `has no header row with ${expected}; it must be CSV in UTF-8`);
  return { header: best.cells, lines: linesOf(open(), best.delimiter, best.index + 1) };
}
