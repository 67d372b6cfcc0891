const FIRST_BYTES = {
  PDF: [0x25, 0x50, 0x44, 0x46],
  ZIP: [0x50, 0x4b, 0x03, 0x04],
  PNG: [0x89, 0x50, 0x4e, 0x47],
  JPEG: [0xff, 0xd8, 0xff],
  /** Also what Office saves when there is a password. */
  'Office 97': [0xd0, 0xcf, 0x11, 0xe0],
};
export type FileKind = keyof typeof FIRST_BYTES;

/** Names a file that was chosen where text was expected. */
export function binaryKindOf(bytes: Uint8Array): FileKind | undefined {
  return (Object.keys(FIRST_BYTES) as FileKind[]).find((kind) =>
    FIRST_BYTES[kind].every((byte, at) => bytes[at] === byte),
  );
}
