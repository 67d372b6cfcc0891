import { wordsOf } from '../../lib/words';
import { rolesOf } from './kinds';
import { identifierWords } from '../words/terms';
import { hasOwnText, isShown, lineage, type Part, roleOf, subtree } from './tree';

/** A checkbox is square. */
const PILL_RATIO = 1.5;
const ICON_SIZE = 64;
const LEVELS_OF_A_WIDGET = 5;
const NOT_TYPED_INTO = /^(button|submit|reset|image|file|hidden|checkbox|radio)$/;
const STYLING =
  /^(ui|js|fa[srb]?|btn|icons?|img|svg|png|jpe?g|gif|glyphicon|material|mdi|bi|solid|outlined?|sm|md|lg|default|state)$/;

/** What the page's author called a part, in its id, its classes and the name of its picture. */
export function hintWords({ attributes, image }: Part): string[] {
  const words = wordsOf(identifierWords(`${attributes.id ?? ''} ${attributes.class ?? ''} ${image ?? ''}`));
  return [...new Set(words)].filter((word) => !STYLING.test(word));
}

export const isHinted = (part: Part, pattern: RegExp): boolean => hintWords(part).some((word) => pattern.test(word));

export const isButton = (part: Part): boolean => part.tag === 'button' || roleOf(part) === 'button';

/** A switch drawn with no role: a wordless pill that only its class tells about. */
export function isDrawnSwitch(part: Part): boolean {
  const { box, text, pointer, tag, attributes } = part;
  if (!box || text || !pointer || !/^(?:div|span)$/.test(tag) || attributes.role || part.parent?.pointer) return false;
  const isPill = box.width > PILL_RATIO * box.height && box.width <= ICON_SIZE;
  return isPill && isHinted(part, /^(toggle|switch)$/) && !subtree(part).some((inner) => inner.tag === 'input');
}

export function isToggle(part: Part): boolean {
  return (
    isDrawnSwitch(part) ||
    /^(checkbox|radio)$/.test(part.attributes.type ?? '') ||
    /checkbox$|radio$|^switch$/.test(roleOf(part))
  );
}

export function isSlider(part: Part): boolean {
  if (part.attributes.type === 'range' || roleOf(part) === 'slider') return true;
  return (
    isHinted(part, /^(handle|thumb|knob)$/) &&
    lineage(part)
      .slice(0, 3)
      .some((above) => isHinted(above, /^(slider|range)$/))
  );
}

export function isTextField(part: Part): boolean {
  if (part.tag === 'input') return !NOT_TYPED_INTO.test(part.attributes.type ?? '') && !isSlider(part);
  return part.tag === 'textarea' || Boolean(part.control?.state.editable);
}

/** A scripted list with no role shows its choice in a box that takes no typing. */
const isBoxOfAList = (part: Part): boolean =>
  part.tag === 'input' &&
  Boolean(part.control?.state.readonly) &&
  roleOf(part) === 'textbox' &&
  lineage(part)
    .slice(1, LEVELS_OF_A_WIDGET)
    .some(
      (above) => isHinted(above, /^select$/) && !/\bselect-(?:none|all|text|auto)\b/.test(above.attributes.class ?? ''),
    );

export function isList(part: Part): boolean {
  if (part.tag === 'select' || isBoxOfAList(part)) return true;
  return !isTextField(part) && (roleOf(part) === 'combobox' || part.attributes['aria-haspopup'] === 'listbox');
}

/** Anything that takes a value. */
export const isField = (part: Part): boolean => isTextField(part) || isList(part) || isSlider(part);
export const isSecret = (part: Part): boolean =>
  part.attributes.type === 'password' || Boolean(part.control?.state.secret);
export const isDisabled = (part: Part): boolean =>
  Boolean(part.control?.state.disabled) || isHinted(part, /^disabled$/);
export const isEmpty = (part: Part): boolean =>
  !part.value?.trim() && !part.control?.state.filled && !part.control?.state.value;

export function isOn(part: Part): boolean {
  const { attributes, control } = part;
  if (control?.state.checked !== undefined) return control.state.checked === true;
  return (
    attributes['aria-pressed'] === 'true' ||
    attributes['aria-selected'] === 'true' ||
    isHinted(part, /^(active|selected|checked)$/) ||
    (isDrawnSwitch(part) && isHinted(part, /^(on|enabled)$/))
  );
}

/** Whether a button that turns on and off is on, as its state or a label such as "Following" says. Else undefined. */
export function isPressed(part: Part): boolean | undefined {
  const checked = part.control?.state.checked;
  if (checked !== undefined) return checked === true;
  return isButton(part) && /^(?:following|watching|subscribed|liked|saved|starred|joined)$/i.test(part.text)
    ? true
    : undefined;
}

/** A small picture with no words. Its script may be all that makes it a button, so it is never ruled out. */
export function isIcon(part: Part): boolean {
  const { box, text, tag } = part;
  if (
    text ||
    isField(part) ||
    isToggle(part) ||
    (box && (Math.max(box.width, box.height) > ICON_SIZE || box.width * box.height === 0))
  )
    return false;
  return tag !== 'br' && (part.children.length === 0 || tag === 'svg' || part.control !== undefined);
}

const takesClicks = (part: Part): boolean =>
  /^(a|button|summary|label)$/.test(part.tag) ||
  Boolean(part.pointer) ||
  (part.control !== undefined && !part.control.state.scrollable && roleOf(part) !== 'tabpanel');

export const isClickable = (part: Part): boolean => isIcon(part) || lineage(part).slice(0, 3).some(takesClicks);

/** What a request could be pointing at: a control, an icon or a piece of text. */
export function isThing(part: Part): boolean {
  if (part.tag === 'option') return false;
  return takesClicks(part) || isField(part) || isToggle(part) || hasOwnText(part) || isIcon(part);
}

/** The part, and the wrappers that show nothing else: a tab's role may be on the list item around its link. */
export const withWrappers = (part: Part): Part[] =>
  lineage(part)
    .slice(0, 3)
    .filter(({ text }, i) => i === 0 || (text && text === part.text));

/** 1 where a part is what the word says, 0.5 where it could pass for one, else 0. */
export function kindFit(part: Part, kind: string): number {
  const roles = rolesOf(kind);
  if (roles.includes('textbox')) {
    if (!isTextField(part)) return isField(part) || (roles.includes('checkbox') && isToggle(part)) ? 0.5 : 0;
    return /area|editor/i.test(kind) === (part.tag !== 'input') ? 1 : 0.5;
  }
  if (roles.includes('slider')) return Number(isSlider(part));
  if (roles.includes('listbox')) return Number(isList(part) || roleOf(part) === 'listbox');
  if (/^icon/i.test(kind) && isIcon(part)) return 1;
  if (withWrappers(part).some((wrapper) => roleOf(wrapper) === roles[0] || wrapper.tag === roles[0])) return 1;
  if (withWrappers(part).some((wrapper) => roles.includes(roleOf(wrapper)))) return 0.75;
  if (/checkbox|radio/.test(roles[0])) return 0;
  return isClickable(part) && !isField(part) && !isToggle(part) ? 0.5 : 0;
}

/** Whether a section, menu or branch is open; undefined for a part that does not say. */
export function isExpanded(part: Part): boolean | undefined {
  for (const wrapper of withWrappers(part)) {
    const said = wrapper.attributes[roleOf(wrapper) === 'tab' ? 'aria-selected' : 'aria-expanded'];
    if (said) return said === 'true';
    if (wrapper.tag === 'summary') return wrapper.parent?.attributes.open !== undefined;
  }
  return undefined;
}

export const shownWithin = (part: Part): Part[] => subtree(part).filter(isShown);

export const isRadio = (part: Part): boolean => roleOf(part) === 'radio';

/** The nearest part that holds a radio button together with others. */
export const radioGroupOf = (radio: Part): Part | undefined =>
  lineage(radio).find((above) => subtree(above).filter(isRadio).length > 1);
