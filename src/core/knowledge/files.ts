export const MAX_FILE_BYTES = 50 * 1024 * 1024;

/** A file that the user attached, or a screenshot. */
export interface StoredFile {
  id: string;
  name: string;
  blob: Blob;
  createdAt: number;
  /** The page that a screenshot shows, for the list of sites whose content never leaves. */
  sourceUrl?: string;
}

export interface Files {
  get(id: string): Promise<StoredFile | undefined>;
  /** Resolves with the new file's id. */
  add(name: string, blob: Blob, sourceUrl?: string): Promise<string>;
}

const LONGEST_NAME = 80;

/** Any words as a file name that every system accepts. */
export function fileName(words: string, extension: string): string {
  const stem = [...words.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')].slice(0, LONGEST_NAME).join('');
  return `${stem.replace(/^-|-$/g, '') || 'deckhand'}.${extension}`;
}
