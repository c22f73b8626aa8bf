/** Rows as CSV. Text that a spreadsheet would run as a formula gets a leading apostrophe; numbers stay numbers. */
export async function csvText(
  columns: readonly string[],
  rows: object[],
  { header }: { header: boolean },
): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  return stringify(rows, {
    columns,
    header,
    escape_formulas: true,
    // Also quotes for the spreadsheets that split on these, where the rest of a cell could otherwise start a formula.
    quoted_match: /[;\t\r]/,
    cast: { boolean: String, number: (value) => ({ value: String(value), escape_formulas: false }) },
  });
}
