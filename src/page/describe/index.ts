import type { Description } from '../../core/pages/page-engine';
import { cardsOf, contextOf, dialogName } from './context';
import { nearest } from './dom';
import { type Drawn, drawn } from './drawn';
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

interface Named {
  found: Found;
  part: Drawn;
  name: string;
  nameGuessed?: true;
  card?: Element;
}

function named(found: Found): Named {
  const { element, role } = found;
  const part = drawn(element);
  const name = nameOf(element, role);
  const guess = guessName(element, role, name);
  return { found, part, name: guess || name, nameGuessed: guess ? true : undefined, card: undefined };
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

function description({ found, part, name, nameGuessed, card }: Named): Description {
  const { element, role, around } = found;
  return {
    role,
    name,
    nameGuessed,
    tag: part.tag,
    type: part.tag === 'input' || part.tag === 'button' ? (element as HTMLInputElement).type : undefined,
    visible: isVisible(faceOf(element)),
    inViewport: isOnScreen(found),
    state: stateOf(part, role),
    locators: locatorsOf(part),
    context: contextOf(found, name, card),
    dialog: around.dialog && dialogName(around.dialog),
    form: formFactsOf(part),
  };
}

/** Controls with one role and name are told apart by their cards. */
function findCards(controls: Named[], wanted?: ReadonlySet<Element>): void {
  for (const namesakes of Map.groupBy(controls, ({ name }) => name).values()) {
    if (namesakes.length === 1 || (wanted && !namesakes.some(({ part }) => wanted.has(part.element)))) continue;
    for (const twins of Map.groupBy(namesakes, ({ found }) => found.role).values()) {
      if (twins.length === 1) continue;
      const cards = cardsOf(twins.map(({ part }) => part));
      twins.forEach((twin, i) => (twin.card = cards[i]));
    }
  }
}

/** For an element in a hidden part of the page, which the survey does not enter. */
export const describeAlone = (element: Element): Description =>
  description(named({ element, role: controlRole(element) ?? contentRole(element), around: {} }));

/** Describes the `wanted` part of a survey, or all of it. The rest is needed to know which have twins. */
export function describeFound(all: Found[], wanted?: ReadonlySet<Element>): Map<Element, Description> {
  const controls = all.filter(({ role }) => role !== 'frame').map(named);
  findCards(controls, wanted);
  const described = new Map<Element, Description>();
  for (const control of controls) {
    const { element } = control.found;
    if (!wanted || wanted.has(element)) described.set(element, description(control));
  }
  for (const element of wanted ?? []) if (!described.has(element)) described.set(element, describeAlone(element));
  return described;
}

/** An element as the index would describe it. */
export function describeElement(element: Element): Description {
  const wanted = new Set([element]);
  return inOnePass(() => describeFound(survey(wanted), wanted).get(element) ?? describeAlone(element));
}

/** The control that a click on `target` is meant for, or `target` itself when it is in none. */
export function controlOf(target: Element): Element {
  return inOnePass(() => {
    const listed = new Set(survey().flatMap(({ element, role }) => (role === 'scrollable' ? [] : element)));
    const control = nearest(target, (each) => listed.has(each) || (each instanceof HTMLLabelElement && !!each.control));
    return (control instanceof HTMLLabelElement && control.control) || control || target;
  });
}
