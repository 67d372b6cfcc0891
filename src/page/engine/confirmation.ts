import { FIELDS, isShown, shownText } from './messages';

const DIALOGS = 'dialog[open], [role=dialog], [role=alertdialog], [aria-modal=true], .modal';
const BUTTONS = 'button, [role=button], input[type=submit], input[type=button], .button, .btn';
const MOST_BUTTONS = 5;
const LEVELS_AROUND_A_FORM = 2;
const LONGEST_QUESTION = 200;
const ASKS_TO_BE_SURE =
  /are you sure|you really want|can(?:no|['’])t be undone|please confirm|sind sie sicher|wirklich|est[aá]s? segur|[êe]tes-vous s[ûu]r|voulez-vous vraiment|na pewno|вы уверены|weet (?:je|u) (?:het )?zeker|よろしいですか/i;
const WAY_OUT =
  /^(?:no|cancel|keep|(?:go )?back|nein|abbrechen|cancelar|non|annuler|nie|anuluj|нет|отмена)(?![\p{L}])/iu;

const shownIn = (box: ParentNode, selector: string): Element[] => [...box.querySelectorAll(selector)].filter(isShown);
const captionOf = (control: Element): string =>
  control instanceof HTMLInputElement ? control.value : shownText(control);

/** The question of a box that holds little else than that and the buttons that answer it. */
function questionIn(box: Element, mostFields: number): string | undefined {
  const buttons = shownIn(box, BUTTONS);
  const fields = shownIn(box, FIELDS).filter((field) => !field.matches('[type=checkbox]'));
  if (buttons.length === 0 || buttons.length > MOST_BUTTONS || fields.length > mostFields) return undefined;
  const sentences = (box as HTMLElement).innerText.split(/\n+|(?<=[?？])\s/).map((line) => line.trim());
  const hasWayOut = shownIn(box, `${BUTTONS}, a`).some((control) => WAY_OUT.test(captionOf(control)));
  const question =
    sentences.find((line) => ASKS_TO_BE_SURE.test(line)) ??
    (hasWayOut ? sentences.find((line) => /[?？]$/.test(line)) : undefined) ??
    (box.role === 'alertdialog' && buttons.length > 1 ? sentences.find(Boolean) : undefined);
  return question?.slice(0, LONGEST_QUESTION);
}

function questionAround(form: Element): string | undefined {
  let box: Element | null = form;
  for (let level = 0; box && level <= LEVELS_AROUND_A_FORM; level++, box = box.parentElement) {
    if (box.querySelectorAll('form').length > 2) break;
    const question = questionIn(box, 0);
    if (question) return question;
  }
  return undefined;
}

/** What a confirmation dialog or page asks. A dialog may want a name typed into it; a page has only buttons. */
export function confirmationsIn(root: Document | ShadowRoot): string[] {
  return [
    ...shownIn(root, DIALOGS).map((dialog) => questionIn(dialog, 1)),
    ...shownIn(root, 'form:not(tr *, li *, nav *, header *)').map(questionAround),
  ].filter((question) => question !== undefined);
}
