import { wordsOf } from '../../../lib/words';
import { saysAnyOf, synonymsOf } from '../../lexicons/synonyms';
import { isClickable, isField, isPressed, isThing } from '../../page/controls';
import type { Found } from '../../page/find';
import { authorsName, nameOf } from '../../page/names';
import { anchorsOf, destroysUnasked, isNounFor, recordOf, standsAlone } from '../../page/records';
import { innermost, isShown, type Page, type Part, shownParts, subtree } from '../../page/tree';
import { isSameValue } from '../../widgets/options';
import type { Fact } from '../../words/facts';
import { parts } from '../../words/sealed';
import { coverage, termsOf } from '../../words/terms';
import type { Errand } from './errand';

const LONGEST_NAME = 40;

/** The controls that do what an errand's verbs say. The more of a name the request holds, the better. */
export function controlsForVerb(pool: Part[], { verbs, words }: Pick<Errand, 'verbs' | 'words'>): Found {
  const [mainVerb] = verbs;
  if (mainVerb === undefined) return { parts: [] };
  const said = [...wordsOf(words), ...verbs].flatMap(synonymsOf);
  const worth = (part: Part): number => {
    const own = nameOf(part);
    const name = /\p{L}/u.test(own) ? own : authorsName(part);
    // "Unlike" is done with a Like that is on.
    const named = isPressed(part) === undefined ? verbs : verbs.flatMap((verb) => [verb, verb.replace(/^un/, '')]);
    // A cross closes a dialog, but takes a row off its list.
    const isRemover = /^[×✕✖╳]$/.test(own) && saysAnyOf('delete', verbs) && !standsAlone(part);
    if (own.length > LONGEST_NAME || !(isRemover || saysAnyOf(name, named) || saysAnyOf(own, named))) return 0;
    if (destroysUnasked(name, said) && !saysAnyOf(wordsOf(name)[0] ?? '', verbs)) return 0;
    const isVeryWord = coverage(termsOf(mainVerb), termsOf(name));
    return 1 + coverage(termsOf(name), said) + isVeryWord / 2 + Number(isClickable(part)) + Number(isShown(part)) / 10;
  };
  // The entries of a closed menu do not yet look clickable.
  const able = pool.filter((part) => isThing(part) && !isField(part) && (isClickable(part) || part.tag === 'li'));
  const worths = able.map(worth);
  const best = worths.reduce((a, b) => Math.max(a, b), 0);
  return { parts: best > 0 ? innermost(able.filter((_, i) => worths[i] === best)) : [] };
}

/** The buttons that begin what an errand is to make: "New folder" for a folder, and a bare "Compose" for anything. */
export function starters(pool: Part[], { creates, words }: Errand): Part[] {
  const begins = (part: Part): boolean => {
    const [start, thing] = parts(
      nameOf(part),
      String.raw`(?:\+ ?)?(new|add|create|compose)(?: an?)?(?: new)?(?: (.+))?`,
    );
    const isAsked = thing ? saysAnyOf(words, wordsOf(thing)) : /compose|new/i.test(start ?? '');
    return isAsked && isClickable(part) && !isField(part) && !part.control?.form?.submits && standsAlone(part);
  };
  return creates ? innermost(pool.filter(begins)) : [];
}

/** The rows or cards that show a value. An entry of a menu, which is that value and no more, is not one. */
export function rowsShowing(page: Page, fact: Fact): Part[] {
  const { value, loose } = fact;
  const sameTime =
    fact.shape === 'time' ? innermost(shownParts(page).filter(({ text }) => isSameValue(value, text))) : [];
  const anchors = [...anchorsOf(shownParts(page), value), ...sameTime].filter(
    (anchor) => anchor.tag !== 'label' || !subtree(anchor.parent ?? anchor).some(isField),
  );
  const rows = new Set(anchors.flatMap((anchor) => recordOf(anchor) ?? []));
  const showing = [...rows].filter((row) => row.text.length > value.length || subtree(row).length > 2);
  if (showing.length > 0) return showing;
  const singular = /\p{Ll}{3}(?<!s)s$/u.test(value) ? rowsShowing(page, { ...fact, value: value.slice(0, -1) }) : [];
  // In "the overdue invoice" the last word only says what the rows are.
  const [, quality, noun = ''] = (loose && /^(.+) (\S+)$/.exec(value)) || [];
  if (singular.length > 0 || !quality) return singular;
  const isItsName = (row: Part): boolean =>
    quality.includes(' ') && subtree(row).some((part) => isSameValue(quality, part.text));
  return rowsShowing(page, { ...fact, value: quality }).filter(
    (row) => noun === 'quantity' || isNounFor(page, row, noun) || isItsName(row),
  );
}
