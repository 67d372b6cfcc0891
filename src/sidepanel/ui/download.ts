const LONGEST_NAME = 80;
const RELEASE_AFTER_MS = 60_000;

/** Any words as a file name that every system accepts. */
export function fileName(words: string, extension: string): string {
  const stem = [...words.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')].slice(0, LONGEST_NAME).join('');
  return `${stem.replace(/^-|-$/g, '') || 'deckhand'}.${extension}`;
}

export function download(name: string, content: Blob | string, type = 'text/plain'): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type }) : content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS);
}
