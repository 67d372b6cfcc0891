import type { SentPageEvent } from '../../core/routines/recording';
import { isSecret } from '../describe';
import { captionOf } from '../describe/caption';
import { allRoots } from '../describe/dom';
import { guessName } from '../describe/guess-name';
import { nameOf } from '../describe/name';
import { inOnePass } from '../describe/pass';
import { valueOf } from '../describe/state';
import { hostOf, isInput, takesText } from './controls';
import { isHidden } from './reveals';
import { afterEachReport, onUser, report, reportCount } from './seen';

const FIELDS = 'input, select, textarea, [contenteditable=true], [contenteditable=""]';
const FIELDS_WATCHED = 2000;
const FIELDS_NAMED = 50;
const VALUE_LIMIT = 500;

type Unset = Extract<SentPageEvent, { kind: 'unset' }>['fields'][number];

/** What each field held when it was last looked at. */
let known = new WeakMap<Element, string>();
/** The fields whose value no step accounts for. */
const unset = new Set<Element>();

const isToggle = (field: Element): field is HTMLInputElement => isInput(field, /^(checkbox|radio)$/);

function stateOf(field: Element): string {
  if (isToggle(field)) return String(field.checked);
  if (field instanceof HTMLSelectElement) return Array.from(field.selectedOptions, ({ value }) => value).join();
  return (field as HTMLInputElement).value ?? field.textContent;
}

const allFields = (): Element[] =>
  inOnePass(() => allRoots().flatMap((root) => [...root.querySelectorAll(FIELDS)])).slice(0, FIELDS_WATCHED);

/** Takes in what has changed. `isExplained` says whether a step is behind the change of a field. */
function compare(fields: Element[], isExplained: (field: Element) => boolean): void {
  for (const field of fields) {
    const [was, now] = [known.get(field), stateOf(field)];
    if (was !== undefined && was !== now) unset[isExplained(field) ? 'delete' : 'add'](field);
    known.set(field, now);
  }
}

export const noteSet = (field: Element): void => void (known.set(field, stateOf(field)) && unset.delete(field));

function describe(field: Element): Unset[] {
  const role = isToggle(field) ? field.type : 'textbox';
  const own = nameOf(field, role);
  const name = own || captionOf(field) || guessName(field, role, own);
  if (isToggle(field)) return field.checked || field.type === 'checkbox' ? [{ name }] : [];
  // An input that nobody sees may hold a token.
  const isPrivate = isSecret(field) || (field instanceof HTMLInputElement && isHidden(field));
  return stateOf(field) ? [{ name, value: isPrivate ? undefined : valueOf(field).slice(0, VALUE_LIMIT) }] : [];
}

/** As `control` sends its form, or the fields around it, reports those that changed with no step to show for it. */
export function reportUnsetValues(control: Element): void {
  const form = (control as HTMLInputElement).form ?? control.closest('form');
  const sent = [...unset].filter((field) => field.isConnected && (!form || field.closest('form') === form));
  const fields = inOnePass(() => sent.flatMap(describe)).slice(0, FIELDS_NAMED);
  if (fields.length > 0) report({ kind: 'unset', fields });
}

/** A tool that works on selected text will find none in a replay. */
export function reportSelection(tool: string): void {
  const field = document.activeElement;
  if (!field || field instanceof HTMLInputElement || !takesText(hostOf(field))) return;
  const hasSelection =
    field instanceof HTMLTextAreaElement ? field.selectionStart !== field.selectionEnd : !getSelection()?.isCollapsed;
  if (hasSelection) report({ kind: 'selection', tool });
}

/** Watches what the fields hold, so that the draft can name whatever the recording missed. */
export function watchForGaps(signal: AbortSignal): void {
  known = new WeakMap();
  unset.clear();
  let fields = document.readyState === 'complete' ? allFields() : [];
  compare(fields, () => true);
  // The user had begun to fill the form in before they began to record.
  for (const field of fields) if (field.matches(':user-valid, :user-invalid') && isEdited(field)) unset.add(field);

  let countAtLastAct = -1;
  const beforeAct = (): void => {
    // A widget keeps its value in a hidden field, and in its own time.
    const wasRecorded = countAtLastAct !== reportCount();
    compare(fields, (field) => wasRecorded && isHidden(field));
    countAtLastAct = reportCount();
  };
  onUser('pointerdown', signal, () => {
    fields = allFields();
    beforeAct();
  });
  onUser('keydown', signal, ({ key }) => {
    if (key.length > 1 || fields.length === 0) fields = allFields();
    beforeAct();
  });
  // What a step's own handlers change at once, they will change in a replay too.
  afterEachReport(signal, () => setTimeout(() => compare(fields, () => true)));
}

function isEdited(field: Element): boolean {
  if (isToggle(field)) return field.checked !== field.defaultChecked;
  if (!(field instanceof HTMLSelectElement)) return stateOf(field) !== (field as HTMLInputElement).defaultValue;
  const usual = [...field.options].find((option) => option.defaultSelected) ?? field.options[0];
  return !usual?.selected;
}
