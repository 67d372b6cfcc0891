import type { SeenElement } from '../../core/routines/recording';
import { captionOf } from '../describe/caption';
import { headlineOf } from '../engine/long-text';
import { type Act, spendActsIn } from './acts';
import { takesText } from './controls';
import { isFloating, isHidden, lineageOf, revealsAround } from './reveals';
import { report, see, underCaption } from './seen';

const OPTIONS = '[role=option], [role=menuitemradio], [role=menuitemcheckbox]';
const TEXT_FIELDS = 'textarea, input:not([type=hidden], [type=checkbox], [type=radio], [type=button])';
const LIST_OPENERS = '[role=combobox], [aria-haspopup=listbox]';
const HIGHLIGHTED = ['[class*=highlight]', '[class*=focus]', '[aria-selected=true]', '.selected', '.active'];
/** An option spans its list. A day of a calendar does not. */
const LEAST_SHARE_OF_WIDTH = 0.6;
const LONGEST_OPTION = 300;

/** A list or a calendar that is open, with the act that opened it. */
export interface PopUp {
  box: Element;
  opening: Act;
}

export function popUpAround(target: Element): PopUp | undefined {
  const lineage = lineageOf(target);
  const list = target.closest('[role=listbox]');
  const floating = lineage.find((part) => part !== target && isFloating(part) && !part.matches(OPTIONS));
  // A list that opens in the flow of a dialog is no more than itself.
  const box = [floating, list].find((part) => part && part.querySelectorAll(TEXT_FIELDS).length <= 1);
  if (!box) return undefined;
  const reveals = revealsAround(target).filter(({ act }) => act && !box.contains(act.control));
  const { root, act } = reveals.find(({ root }) => root.contains(box)) ?? reveals.at(-1) ?? {};
  return root && act && !root.contains(act.control) ? { box, opening: act } : undefined;
}

/** The control that holds the list's value, which a press beside it may have stood for. */
function openerOf({ box, opening: { control } }: PopUp): Element {
  if (takesText(control)) return control;
  const inner = [...control.querySelectorAll(LIST_OPENERS)].find((each) => !box.contains(each));
  const focused = document.activeElement;
  const isBeside = focused?.matches(LIST_OPENERS) && !box.contains(focused) && control.parentElement?.contains(focused);
  return control.closest(LIST_OPENERS) ?? inner ?? (focused && isBeside ? focused : control);
}

function optionAt(target: Element, popUp: PopUp, opener: Element): Element | undefined {
  const { box } = popUp;
  const marked = target.closest(OPTIONS);
  if (marked) return marked;
  const isList = opener.matches(LIST_OPENERS);
  const holdsValue = isList || takesText(opener) || captionOf(opener) || box.querySelector(TEXT_FIELDS);
  const link = target.closest(`button[type=submit], label, input${isList ? '' : ', a[href]:not([href^="#"])'}`);
  if (!holdsValue || box.querySelector(OPTIONS) || box.matches('dialog, [role$=dialog]') || box.contains(link))
    return undefined;
  const isItem = (part: Element): boolean =>
    part.clientWidth >= box.clientWidth * LEAST_SHARE_OF_WIDTH &&
    (part.matches('li, a, button, [role=menuitem], [class*=item], [class*=option]') ||
      [part.previousElementSibling, part.nextElementSibling].some((other) => other?.className === part.className));
  const inside = lineageOf(target).filter((part) => part !== box && box.contains(part));
  const item = inside.find(isItem);
  // A week of a calendar spans it too, but holds several things to press.
  const isRowOfCells = item?.matches('tr, [role=row]') || (item?.children.length ?? 0) >= 7;
  return isRowOfCells ? undefined : item;
}

const isTakenOff = (option: Element): boolean =>
  option.matches(
    '.checked, [role=menuitemcheckbox][aria-checked=true], [aria-multiselectable=true] [aria-selected=true]',
  );

function seeOpener(opener: Element, { box, opening }: PopUp): SeenElement {
  const element = (opener === opening.control && opening.element) || see(opener, box);
  const isLabelled = opener instanceof HTMLInputElement && (opener.labels?.length || opener.ariaLabel);
  return isLabelled ? element : underCaption(element, opener);
}

/** The options of a list, and the control that opens them. */
export interface ChosenIn {
  box: Element;
  element: SeenElement;
}

let chosenAt = 0;

/** A scripted list passes its choice on to a hidden one, which is no second choice. */
export const hasJustChosen = (): boolean => Date.now() - chosenAt < 1000;

/** Reports a press on an option as one choice, in place of the click and the typing that led to it. Returns its list. */
export function reportChoice(target: Element): ChosenIn | undefined {
  const popUp = popUpAround(target);
  const opener = popUp && openerOf(popUp);
  const option = opener && optionAt(target, popUp, opener);
  const value = option && !isTakenOff(option) && option.ariaDisabled !== 'true' && headlineOf(option);
  if (!value || value.length > LONGEST_OPTION) return undefined;
  chosenAt = Date.now();
  const since = spendActsIn(popUp.opening.control, opener, popUp.box);
  const element = seeOpener(opener, popUp);
  report({ kind: 'select', element, value, since });
  return { box: popUp.box, element };
}

/** The option that Enter would take, in the list that has the keys. */
export function highlightedOption(focused: Element): Element | undefined {
  const root = focused.getRootNode() as Document | ShadowRoot;
  const referred = (name: string): Element | null => root.getElementById(focused.getAttribute(name) ?? '');
  const list = referred('aria-controls') ?? referred('aria-owns') ?? popUpAround(focused)?.box;
  const option =
    focused.closest(OPTIONS) ??
    referred('aria-activedescendant') ??
    HIGHLIGHTED.map((mark) => list?.querySelector(`${mark}:not(input, :has(input), mark, b)`)).find(Boolean);
  return option && !isHidden(option) ? option : undefined;
}
