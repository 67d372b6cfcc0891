import loadYaml from './yaml-library?deferred';

const yaml = (): typeof import('./yaml-library') => loadYaml();

const FRONT_MATTER = /^\uFEFF?---\r?\n([\s\S]*?)\r?\n---(?:\r?\n|$)/;
const FENCE = /^\s*(?:>\s*|[-*+]\s+|\d+[.)]\s+)*(`{3,}|~{3,})(.*)$/;
/** Plugins run the contents of these blocks when a note is opened. */
const RUNNABLE = /dataview|datacore|js-engine|meta-bind|^\s*(run-|query|tasks|button|base\b)/i;

export function withFrontMatter(fields: object, body: string): string {
  // Every value on one quoted line: no intent can end the block or start a field.
  const block = yaml().stringify(fields, {
    defaultStringType: 'QUOTE_DOUBLE',
    defaultKeyType: 'PLAIN',
    doubleQuotedAsJSON: true,
    lineWidth: 0,
  });
  const printable = block.replace(
    /[\u007f-\u009f\u2028\u2029\ufeff]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `---\n${printable}---\n\n${body}`;
}

/** Undefined where the note has none, or the user's edit has left it unreadable. */
export function frontMatterOf(note: string): Record<string, unknown> | undefined {
  try {
    const fields: unknown = yaml().parse(FRONT_MATTER.exec(note)?.[1] ?? '');
    return fields && typeof fields === 'object' ? (fields as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps Markdown from a page or a model from acting in the vault: no HTML, no script blocks, no comment that hides
 * what follows, no open fence, and no picture that would be fetched, unless `keepImages`.
 */
export function inert(markdown: string, { keepImages = false } = {}): string {
  let fence: string | undefined;
  const lines = markdown.split(/\r\n?|\n/).map((line) => {
    // Templater runs its tags even inside code.
    const safe = line.replaceAll('<%', '<\u200b%').replace(/<!--(?= deckhand)/g, '<\u200b!--');
    const [, marks, info = ''] = FENCE.exec(safe) ?? [];
    if (fence) {
      if (marks?.startsWith(fence) && !info.trim()) fence = undefined;
      else if (!marks || !RUNNABLE.test(info)) return safe;
    } else if (marks && safe.startsWith(marks) && !info.includes('`')) fence = marks;
    if (marks && !info.includes('`'))
      return RUNNABLE.test(info) ? safe.slice(0, -info.length) : safe.replace(/<(?=\S)/g, '&lt;');
    const plain = safe
      .replace(/\\?<(?=[a-z/!?])/gi, '&lt;')
      .replaceAll('%%', '%\\%')
      .replace(/`(?=\s*\$?=)/g, '`\u200b');
    return plain.replace(keepImages ? /!(?=\[\[)/g : /!(?=\[)/g, '&#33;');
  });
  return [...lines, ...(fence ? [fence] : [])].join('\n');
}

const markerOf = (key: string): string => `<!-- deckhand ${key} -->`;

export interface Block {
  /** Written beside the block, unseen, so that a repeated delivery can be recognised. */
  key: string;
  markdown: string;
}

export function missingFrom(note: string, blocks: Block[]): string {
  const missing = new Map(blocks.filter(({ key }) => !note.includes(markerOf(key))).map((block) => [block.key, block]));
  return [...missing.values()].map(({ key, markdown }) => `\n${markerOf(key)}\n\n${markdown}\n`).join('');
}
