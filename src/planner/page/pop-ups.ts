import { isClickable, isHinted, isThing, shownWithin } from './controls';
import { authorsName, nameOf } from './names';
import { holds, type Page, type Part, roleOf, shownParts } from './tree';

/** The ways out of a pop-up, the one that agrees to least first. "Accept" is none: that is the user's to say. */
const WAYS_OUT = [
  /^(reject|decline|refuse|deny)\b|\b(only|strictly) (necessary|essential)|(necessary|essential)( cookies)? only/i,
  /^(close|dismiss)\b|^[x×✕✖╳]$/i,
  /^(no\b|not now|maybe later|later|skip|cancel|stay)/i,
  /^(got it|understood|ok|okay)\W*$/i,
];

function isPopUp(part: Part): boolean {
  if (part.tag === 'dialog' || /dialog$/.test(roleOf(part))) return true;
  return (
    Boolean(part.floating && part.text) &&
    (isHinted(part, /^(modal|dialog|pop-?up|overlay|banner|consent|cookies?|toast)$/) || closerOf(part) !== undefined)
  );
}

/** What lies over the page, the latest first, apart from the one that holds `wanted`. */
export function popUpsOf(page: Page, wanted?: Part): Part[] {
  return shownParts(page)
    .filter((part) => isPopUp(part) && !(wanted && holds(part, wanted)))
    .reverse();
}

export function closerOf(popUp: Part): Part | undefined {
  const buttons = shownWithin(popUp).filter((part) => part !== popUp && isThing(part) && isClickable(part));
  const says = (part: Part, words: RegExp): boolean =>
    (nameOf(part) ? [nameOf(part)] : authorsName(part).split(' ')).some((name) => words.test(name));
  return WAYS_OUT.map((words) => buttons.find((part) => says(part, words))).find(Boolean);
}
