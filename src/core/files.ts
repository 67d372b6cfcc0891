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
