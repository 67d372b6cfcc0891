import type { PageElement } from '../../../core/pages/element';
import { elementName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { delay } from '../../../lib/async';
import { strokeFor } from '../../../lib/keys';
import type { Field } from '../../../core/pages/page-engine';
import { namedKey } from '../keys';
import { clickOn, type Result } from '../outcome';
import { focusedIn, isNotFound, lookAgain, type Page } from '../page';
import { text } from '../text';

/** Masks and suggestion lists need each key. A longer text goes in at once, as a paste would. */
const LONGEST_BY_KEY = 64;
/** A rich editor hands its text to the page only after a pause in typing, and a Save before that loses it. */
const EDITOR_PAUSE_MS = 400;
/** A secret is masked by its whole value, so a value is quoted whole or not at all. */
export const LONGEST_QUOTED = 80;

/** `quick` sends a run of keys without waiting for the page to take each. */
type Pace = 'pasted' | 'quick' | 'slow';

export async function replaceText({ control }: Page, element: PageElement, value: string, pace: Pace): Promise<void> {
  await control.ask(element, 'beginTyping');
  if (!value) return control.press(namedKey('Backspace'), element);
  if (pace === 'pasted') return control.insertText(value, element);
  // A line break or a tab is text here: as a key it would send the form or leave the field.
  const pieces = pace === 'quick' && control.input === 'trusted' ? /[ -~]+|[^ -~]+/g : /[ -~]|[^ -~]+/g;
  for (const piece of value.match(pieces) ?? []) {
    if (/[ -~]/.test(piece))
      await Promise.all([...piece].map((character) => control.press(strokeFor(character), element)));
    else await control.insertText(piece, element);
  }
}

export async function endTyping({ control, context }: Page, element: PageElement): Promise<void> {
  if (await control.ask(element, 'endTyping')) await delay(EDITOR_PAUSE_MS, context.signal);
}

function typedLine(element: PageElement, value: string): string {
  const name = elementName(element);
  if (!value) return text.cleared({ name });
  return element.state.secret || value.length > LONGEST_QUOTED ? text.filled({ name }) : text.typed({ name, value });
}

/** A terminal or a code editor takes keys in a hidden field, and shows the text elsewhere. */
async function isShownElsewhere({ context, tab }: Page, value: string): Promise<boolean> {
  const bare = (words: string): string => words.replace(/\s/g, '');
  return bare(await context.services.pages.text(tab.id, context.signal)).includes(bare(value));
}

export async function typeInto(
  page: Page,
  element: PageElement,
  field: Field,
  written: string,
  slowly = false,
): Promise<Result> {
  const { control } = page;
  const name = elementName(element);
  const value = field.type === undefined || field.type === 'textarea' ? written : written.replace(/\r?\n/g, ' ');
  const isSplitOverBoxes = field.maxLength === 1;
  if (field.maxLength && value.length > field.maxLength && !isSplitOverBoxes)
    throw new UserError(text.tooLong({ name, limit: field.maxLength }), 'too-long');
  if (field.type === 'number' && Number.isNaN(Number(value)))
    throw new UserError(text.notANumber({ name }), 'bad-value');
  // Keys need only the focus, so a field too small or faint to point at can still take them. A covered one may not.
  await control.reach(element).catch((error: unknown) => {
    if (!(error instanceof UserError) || error.code !== 'hidden') throw error;
  });

  const isShortText = field.kind === 'text' && value.length <= LONGEST_BY_KEY;
  const pace = slowly || isSplitOverBoxes ? 'slow' : isShortText ? 'quick' : 'pasted';
  const type = async (): Promise<void> => {
    await replaceText(page, element, value, pace);
    await endTyping(page, element).catch((error: unknown) => (isNotFound(error) ? undefined : Promise.reject(error)));
  };
  const change = await control.observe(type, { element, readsBack: true });
  const summary = typedLine(element, value);
  const read = await control
    .ask(element, 'readBack', isSplitOverBoxes ? value.slice(0, 1) : value)
    .catch((error: unknown) => {
      if (!isNotFound(error)) throw error;
    });
  if (!read) return { summary: `${summary} ${text.notReadBack()}`, change, unverified: true };
  if (read.match === 'same') return { summary, change };
  const holds = read.shown === undefined ? text.holdsOther() : text.holdsInstead({ shown: read.shown });
  if (read.match === 'reformatted') return { summary: read.shown ? `${summary} ${holds}` : summary, change };
  if (read.match === 'empty' && (await isShownElsewhere(page, value))) return { summary, change };
  if (read.match === 'empty' || (read.shown && read.shown === element.state.value))
    throw new UserError(text.notKept({ name }), 'not-verified');
  return { summary: `${summary} ${holds}`, change, unverified: true };
}

/** A grid makes a field for a cell only while that is being edited. */
export async function typeIntoCell(page: Page, cell: PageElement, value: string): Promise<Result> {
  const { control } = page;
  await clickOn(page, cell, { count: 2 });
  const editor = await focusedIn(page);
  if (!editor?.state.editable) throw new UserError(text.notAField({ name: elementName(cell) }), 'not-a-field');
  const enter = async (): Promise<void> => {
    await replaceText(page, editor, value, 'pasted');
    await control.press(namedKey('Enter'), editor);
  };
  const change = await control.observe(enter, { element: cell, readsBack: true });
  const summary = typedLine(cell, value);
  const shown = (await lookAgain(page, cell))?.name;
  if (shown === value) return { summary, change };
  return {
    summary: `${summary} ${shown ? text.holdsInstead({ shown }) : text.notReadBack()}`,
    change,
    unverified: true,
  };
}
