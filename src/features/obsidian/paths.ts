import { UserError } from '../../core/app/errors';
import { truncate } from '../../lib/text';
import { text } from './text';

const MAX_NAME_BYTES = 200;

export function folderOf(typed: string): string {
  const parts = typed
    .split(/[\\/]/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (parts.length === 0 || parts.some((part) => part.startsWith('.') || /[\p{Cc}:]/u.test(part))) {
    throw new UserError(text.badFolder({ folder: typed }), 'bad-folder');
  }
  return parts.join('/');
}

/** A name that every file system and every Obsidian link can take. */
export function fileNameOf(title: string): string {
  const plain = title.toWellFormed().replace(/[\p{Cc}\p{Cf}\\/:*?"<>|#^[\]%\s]+/gu, ' ');
  let name = truncate(plain.replace(/^[. ]+/, ''), 100);
  while (new TextEncoder().encode(name).length > MAX_NAME_BYTES) name = truncate(name, name.length - 10);
  name = name.replace(/[. ]+$/, '') || 'Untitled';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}

export function slugOf(words: string): string {
  return words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** `base.md`, `base-2.md`, `base-3.md`, … */
export function* candidatePaths(base: string): Generator<string, never> {
  yield `${base}.md`;
  for (let suffix = 2; ; suffix++) yield `${base}-${suffix}.md`;
}
