import { z } from 'zod';
import { type ActionContext, defineAction } from '../../../core/actions/action';
import { type PageElement, type Target, targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import type { StoredFile } from '../../../core/knowledge/files';
import { judgedBy, outcomeOf, type Result, withBadge } from '../outcome';
import { elementsOf, locate, onTab, type Page, takePage } from '../page';
import { label, text } from '../text';

const TURNS_SEARCHED = 10;

/** The files of this message, or else of the chat's latest message that had any. */
async function attachedFiles(context: ActionContext, fileId?: string): Promise<StoredFile[]> {
  const turns = [...(await context.history(TURNS_SEARCHED)), context.run];
  const ids = fileId
    ? [fileId]
    : (turns.findLast(({ attachments }) => attachments?.files?.length)?.attachments?.files ?? []);
  const files = (await Promise.all(ids.map((id) => context.services.files.get(id)))).filter(
    (file) => file !== undefined,
  );
  if (files.length === 0) throw new UserError(text.noFile(), 'no-file');
  return files;
}

async function onlyFileInput(page: Page): Promise<Target> {
  const inputs = (await elementsOf(page)).filter(({ role }) => role === 'file');
  const [only] = inputs;
  if (!only || inputs.length > 1) throw new UserError(text.noFileInput({ count: inputs.length }), 'not-found');
  return { ref: only.ref };
}

/** Many an "Attach" button makes its file input only when it is clicked. */
async function giveThroughChooser(page: Page, element: PageElement, file: StoredFile): Promise<Result> {
  const { context, control } = page;
  const name = elementName(element);
  if (control.input !== 'trusted' || element.frameId !== 0 || element.form?.submits)
    throw new UserError(text.notDropped({ name }), 'not-verified');
  await context.authorize({ kind: 'activate', element });
  const spot = await control.pointAt(element);
  let isChosen = false;
  const choose = async (): Promise<boolean> => (isChosen = await control.chooseFile(spot, file.name, file.blob));
  const change = await control.observe(choose, { element });
  if (!isChosen) throw new UserError(text.notDropped({ name }), 'not-verified');
  return judgedBy(change, text.uploaded({ file: file.name, name }));
}

const inputSchema = onTab.extend({ target: targetSchema.optional(), fileId: z.string().max(100).optional() });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    uploadFile: typeof inputSchema;
  }
}

export default defineAction({
  name: 'uploadFile',
  description: 'Give the page a file that the user attached to a message.',
  input: inputSchema,
  effect: 'page',
  commands: ['upload the file to Resume'],
  plan: {
    fields: { target: 'the upload field, if named' },
    examples: [{ request: 'use this picture as the profile photo', fields: { target: 'profile photo' } }],
    toInput: ({ target }) => ({ target: target || undefined }),
  },
  label: ({ target }) => (target ? label.upload({ target: targetName(target) }) : label.uploadAnywhere()),
  async ground({ target, fileId, tab }, context) {
    const attached = await attachedFiles(context, fileId);
    const page = await takePage(context, tab);
    const element = await locate(page, target ?? (await onlyFileInput(page)), 'upload');
    const named = attached.filter(({ name }) => context.run.prompt.toLowerCase().includes(name.toLowerCase()));
    const files = named.length > 0 ? named : attached;
    if (files.length > 1 && (await page.control.ask(element, 'field')).multiple === false)
      throw new UserError(text.oneFileOnly({ name: elementName(element) }), 'ambiguous');
    return { page, element, files };
  },
  intents: (_, { element, files }) => [{ kind: 'upload', element, fileName: files.map(({ name }) => name).join(', ') }],
  async run(_, __, { page, element, files }) {
    const { control } = page;
    const name = elementName(element);
    const give = async (file: StoredFile): Promise<Result> => {
      let way: 'input' | 'drop' | undefined;
      const change = await control.observe(
        async () => (way = await control.attachFile(element, file.name, file.blob)),
        { element },
      );
      if (!change.seen && way === 'drop') return giveThroughChooser(page, element, file);
      if (!change.seen) throw new UserError(text.notDropped({ name }), 'not-verified');
      return { summary: (way === 'input' ? text.uploaded : text.dropped)({ file: file.name, name }), change };
    };
    const results: Result[] = [];
    for (const file of files) results.push(await withBadge(page, element, () => give(file)));
    return outcomeOf(page, ...results);
  },
});
