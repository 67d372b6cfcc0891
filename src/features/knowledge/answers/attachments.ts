import type { RunContext } from '../../../core/actions/action';
import { hostOf } from '../../../lib/address';
import { UserError } from '../../../core/app/errors';
import type { StoredFile } from '../../../core/knowledge/files';
import { isReadable } from '../../../core/knowledge/reader';
import { withoutCardNumbers } from '../../../lib/secrets';
import { text } from '../text';

/** Something that a question is about, other than whole pages. */
export interface Material {
  /** Data URLs. */
  images: string[];
  quote?: { kind: 'selection' | 'chats'; text: string };
  sources: string[];
}

export const NO_MATERIAL: Material = { images: [], sources: [] };

export async function attachedImages({ run, services }: RunContext): Promise<StoredFile[]> {
  const files = await Promise.all((run.attachments?.files ?? []).map((id) => services.files.get(id)));
  return files.filter((file): file is StoredFile => /^image\/(png|jpeg|webp|gif)$/.test(file?.blob.type ?? ''));
}

async function toDataUrl(blob: Blob): Promise<string> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  let binary = '';
  for (let at = 0; at < bytes.length; at += 0x8000) binary += String.fromCharCode(...bytes.subarray(at, at + 0x8000));
  return `data:${blob.type};base64,${btoa(binary)}`;
}

/** The selection and the pictures on the message, if it has any. */
export async function attachedMaterial(context: RunContext): Promise<Material | undefined> {
  const { selection, selectionUrl } = context.run.attachments ?? {};
  const files = await attachedImages(context);
  if (!selection && files.length === 0) return undefined;

  const origins = [selection && selectionUrl, ...files.map((file) => file.sourceUrl)];
  const sources = origins.filter((url): url is string => isReadable(url ?? ''));
  const blocked = sources.find((url) => !isReadable(url, context.settings.blockedSites));
  if (blocked) throw new UserError(text.fromBlockedSite({ host: hostOf(blocked) }), 'blocked');
  for (const url of sources) context.noteRead(url, url === selectionUrl ? (selection ?? '') : '');
  return {
    images: await Promise.all(files.map(({ blob }) => toDataUrl(blob))),
    quote: selection ? { kind: 'selection', text: withoutCardNumbers(selection) } : undefined,
    sources,
  };
}
