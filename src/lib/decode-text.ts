function wideEncoding([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : undefined;
}

/** The text of a file in UTF-8, or in the UTF-16 that Windows tools write. Undefined if it is neither. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(wideEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The same, or else in Windows' Western code page, as spreadsheets save it. */
export const decodeText = (bytes: Uint8Array): string =>
  decodeUnicode(bytes) ?? new TextDecoder(wideEncoding(bytes) ?? 'windows-1252').decode(bytes);
