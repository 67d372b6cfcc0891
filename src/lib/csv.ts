/** Excel reads a CSV file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

const STARTS_A_FORMULA = /^(?:\s*[=+\-@＝＋－＠]|[\t\r])/;
const PLAIN_NUMBER = /^[+-]\d[\d.,]*%?$/;

function toField(value: string): string {
  const inert = STARTS_A_FORMULA.test(value) && !PLAIN_NUMBER.test(value) ? `'${value}` : value;
  // Where the list separator is a semicolon, an unquoted one would start a new cell, which could be a formula.
  return /[",;\t\r\n]|^\s|\s$/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A CSV file that a spreadsheet opens with its accents intact and with no cell run as a formula. */
export function toCsv(rows: readonly (readonly string[])[]): string {
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(toField).join(',')}\r\n`).join('');
}
