import type { Description } from '../../core/page-engine';
import { cardsOf, contextOf, dialogName } from './context';
import { nearest } from './dom';
import { formFactsOf } from './form';
import { boxOf, faceOf, isInViewport, isVisible } from './geometry';
import { guessName } from './guess-name';
import { locatorsOf } from './locators';
import { nameOf } from './name';
import { inOnePass } from './pass';
import { contentRole, controlRole } from './role';
import { stateOf } from './state';
import { type Found, survey } from './survey';

export { OWN_MARK } from './dom';
export { isGenerated } from './locators';
export { isSecret } from './state';

interface Named extends Found {
  name: string;
  nameGuessed?: true;
}

function named(found: Found): Named {
  const name = nameOf(found.element, found.role);
  const guess = guessName(found.element, found.role, name);
  return guess ? { ...found, name: guess, nameGuessed: true } : { ...found, name };
}

export function isOnScreen({ element, around: { scroller } }: Found): boolean {
  const box = boxOf(faceOf(element));
  if (!isInViewport(box)) return false;
  const window = scroller && boxOf(scroller);
  return (
    !window ||
    (box.bottom > window.top && box.top < window.bottom && box.right > window.left && box.left < window.right)
  );
}

function description(found: Named, card?: Element): Description {
  const { element, role, name, nameGuessed, around } = found;
  return {
    role,
    name,
    nameGuessed,
    tag: element.localName,
    type: element instanceof HTMLInputElement || element instanceof HTMLButtonElement ? element.type : undefined,
    context: contextOf(found, name, card),
    locators: locatorsOf(element),
    state: stateOf(element, role),
    visible: isVisible(faceOf(element)),
    inViewport: isOnScreen(found),
    dialog: around.dialog && dialogName(around.dialog),
    form: formFactsOf(element),
  };
}

/** Describes the `wanted` part of a survey, or all of it. The rest is needed to know which have twins. */
export function describeFound(all: Found[], wanted?: ReadonlySet<Element>): Map<Element, Description> {
  const controls = all.filter(({ role }) => role !== 'frame').map(named);
  const chosen = wanted ? controls.filter(({ element }) => wanted.has(element)) : controls;
  const keyOf = ({ role, name }: Named): string => `${role} ${name}`;
  const alike = Map.groupBy(controls, keyOf);
  const cards = new Map<Element, Element>();
  for (const key of new Set(chosen.map(keyOf))) {
    const twins = alike.get(key)!.map(({ element }) => element);
    if (twins.length > 1) for (const [twin, card] of cardsOf(twins)) cards.set(twin, card);
  }
  const described = new Map(chosen.map((found) => [found.element, description(found, cards.get(found.element))]));
  // The survey does not enter hidden parts of the page.
  for (const element of wanted ?? []) {
    if (described.has(element)) continue;
    const role = controlRole(element) ?? contentRole(element);
    described.set(element, description(named({ element, role, around: {} })));
  }
  return described;
}

/** An element as the index would describe it. */
export function describeElement(element: Element): Description {
  const wanted = new Set([element]);
  return inOnePass(() => describeFound(survey(wanted), wanted).get(element)!);
}

/** The control that a click on `target` is meant for, or `target` itself when it is in none. */
export function controlOf(target: Element): Element {
  return inOnePass(() => {
    const listed = new Set(survey().flatMap(({ element, role }) => (role === 'scrollable' ? [] : element)));
    const control = nearest(target, (each) => listed.has(each) || (each instanceof HTMLLabelElement && !!each.control));
    return (control instanceof HTMLLabelElement && control.control) || control || target;
  });
}
