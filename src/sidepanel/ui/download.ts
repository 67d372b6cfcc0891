export { fileName } from '../../core/knowledge/files';

const RELEASE_AFTER_MS = 60_000;

export function download(name: string, content: Blob | string, type = 'text/plain'): void {
  const href = URL.createObjectURL(typeof content === 'string' ? new Blob([content], { type }) : content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS);
}
