import { getDocumentProxy } from 'unpdf';
import { UserError } from '../../core/app/errors';
import { MAX_FILE_BYTES } from '../../core/knowledge/files';
import { escapeMarkdown } from '../../lib/markdown';
import type { Block, PageText } from '../../core/knowledge/reader';
import { text } from './text';

const MAX_CHARACTERS = 2_000_000;
const DOWNLOAD_LIMIT_MS = 60_000;
/** A step down of more than this many line heights starts a paragraph. */
const PARAGRAPH_GAP = 1.7;

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** Chrome's viewer gives up nothing, so the file is asked for again, from the tab's own address and no other. */
async function download(url: string): Promise<Uint8Array> {
  const signal = AbortSignal.timeout(DOWNLOAD_LIMIT_MS);
  try {
    const response = await fetch(url, { credentials: 'include', redirect: 'error', signal });
    if (!response.ok || !response.body || response.headers.get('content-type')?.includes('html'))
      throw new Error('Not the PDF.');
    const parts: BlobPart[] = [];
    let size = 0;
    for await (const part of response.body) {
      if ((size += part.length) > MAX_FILE_BYTES) {
        throw new UserError(text.tooLarge({ limit: MAX_FILE_BYTES / 2 ** 20 }), 'too-long');
      }
      parts.push(part);
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(text.notFetched(), 'unreadable', { cause: error });
  }
}

async function paragraphsOn(pdf: Pdf, page: number): Promise<Block[]> {
  const { items } = await (await pdf.getPage(page)).getTextContent();
  let whole = '';
  let lastY: number | undefined;
  for (const item of items) {
    if (!('str' in item)) continue;
    if (item.str.trim()) {
      const y = item.transform[5] as number;
      if (lastY !== undefined && Math.abs(lastY - y) > item.height * PARAGRAPH_GAP) whole += '\f';
      lastY = y;
    }
    whole += item.str + (item.hasEOL ? '\n' : '');
  }
  return whole
    .split('\f')
    .map((lines) => lines.replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '').replace(/\s+/g, ' '))
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => ({ text: paragraph.trim(), heading: '', page }));
}

export async function parsePdf(bytes: Uint8Array): Promise<PageText> {
  let pdf: Pdf | undefined;
  try {
    pdf = await getDocumentProxy(bytes, { verbosity: 0 });
    const blocks: Block[] = [];
    let page = 0;
    for (let length = 0; page < pdf.numPages && length < MAX_CHARACTERS;) {
      for (const block of await paragraphsOn(pdf, ++page)) {
        blocks.push(block);
        length += block.text.length;
      }
    }
    const { Title } = (await pdf.getMetadata()).info as { Title?: string };
    const markdown = blocks.map((block) => escapeMarkdown(block.text)).join('\n\n');
    return { title: Title ?? '', markdown, blocks, aside: [], truncated: page < pdf.numPages };
  } catch (error) {
    const isLocked = (error as Error).name === 'PasswordException';
    throw new UserError(isLocked ? text.locked() : text.damaged(), 'unreadable', { cause: error });
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

export const readPdfAt = async (url: string): Promise<PageText> => parsePdf(await download(url));
