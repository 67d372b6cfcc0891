/** A text file's content: UTF-8, or the UTF-16 that Windows tools write with a mark. Undefined if it is neither. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const mark = (bytes[0]! << 8) | bytes[1]!;
  const encoding = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[mark] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
