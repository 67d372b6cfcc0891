import { delay } from '../lib/async';
import { toBase64 } from '../lib/base64';

const POLL_MS = 50;

/** Writes a file under Downloads, in place of one of the same name, and resolves once it is whole. */
export async function saveToDownloads(path: string, content: string, type: string, signal: AbortSignal): Promise<void> {
  // A worker cannot make an address for a blob.
  const url = `data:${type};base64,${toBase64(new TextEncoder().encode(content))}`;
  const id = await chrome.downloads.download({ url, filename: path, conflictAction: 'overwrite', saveAs: false });
  for (; ; await delay(POLL_MS, signal)) {
    const [{ state, error } = {}] = await chrome.downloads.search({ id });
    if (state === 'complete') return;
    if (state !== 'in_progress') throw new Error(error);
  }
}
