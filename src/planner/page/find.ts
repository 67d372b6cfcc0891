import { wordsOf } from '../../lib/words';
import { atPosition } from '../words/ordinals';
import { coverage, COVERS, HOLDS_ALL, SAME_SPELLING, SAME_TERMS, termsOf } from '../words/terms';
import { describe, type Description, exceptionIn, GENERIC_NOUN, isSelective, passes } from './description';
import { factsOf } from '../words/facts';
import { isSealed, says, splitList, unseal } from '../words/sealed';
import { hasColour } from './colours';
import { hintWords, isButton, isClickable, isField, isHinted, isIcon, isThing, isToggle, kindFit } from './controls';
import { answersTo, nameOf } from './names';
import { anchorsOf, isNounFor, type List, listsOf, nearestTo, recordOf } from './records';
import { holds, innermost, isShown, lineage, type Page, type Part, roleOf, shownParts, subtree } from './tree';
import { measureOf } from './values';

/** Between names that fit alike, a control beats mere text, then what is in sight, then the kind that was asked for. */
const BONUS = { control: 0.12, shown: 0.05, kind: 0.03, shownIfExact: 0.005 };
const SHORT_TEXT = 40;
const CONTAINER =
  /^(dialog|modal|pop-?up|table|list|menu|form|footer|header|sidebar|navigation|toolbar|tree|grid|page|site|window|inbox)$/i;
const CONTAINER_TAGS: Record<string, string> = {
  list: 'ul',
  navigation: 'nav',
  sidebar: 'aside',
  modal: 'dialog',
  popup: 'dialog',
};

export interface Found {
  /** In document order. They may be hidden. */
  parts: Part[];
  /** Each of them is meant; otherwise they are rivals. */
  many?: boolean;
  /** They are rows or cards, not controls. */
  records?: boolean;
}

/** A link's wrapper and its inner span show the same words: the innermost control among them stands for all. */
function distinct(parts: Part[]): Part[] {
  const controls = new Set(parts.filter(({ control }) => control));
  const isTaken = (part: Part): boolean =>
    !part.control && lineage(part).some((above) => controls.has(above) && above.text === part.text);
  const kept = innermost(parts.filter((part) => !isTaken(part)));
  const isInput = (part: Part): boolean => isField(part) || isToggle(part);
  return kept.some(isInput) ? kept.filter((part) => isInput(part) || part.tag === 'button') : kept;
}

function bestBy(pool: Part[], scoreOf: (part: Part) => number, floor: number, margin = 0.001): Part[] {
  const scored = pool.map((part) => ({ part, score: scoreOf(part) }));
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return best >= floor ? distinct(scored.filter(({ score }) => score >= best - margin).map(({ part }) => part)) : [];
}

export function named(pool: Part[], { name = '', kind, exact }: Partial<Description>, floor = HOLDS_ALL): Part[] {
  const scoreOf = (part: Part): number => {
    const score = answersTo(part, name);
    const isInert = !isClickable(part) && !isField(part);
    if (score < floor || (score < SAME_TERMS && isInert && part.text.length > SHORT_TEXT)) return 0;
    const shownBonus = isShown(part) ? (exact ? BONUS.shownIfExact : BONUS.shown) : 0;
    return score + shownBonus + (isInert ? 0 : BONUS.control) + (kind ? BONUS.kind * kindFit(part, kind) : 0);
  };
  return bestBy(pool, scoreOf, floor);
}

/** "Delete Bob" names a button and its row. */
export function namedWithRow(pool: Part[], phrase: string): Part[] {
  const wanted = termsOf(phrase);
  return pool.filter(
    (part) =>
      coverage(termsOf(nameOf(part)), wanted) === 1 &&
      coverage(wanted, termsOf(`${nameOf(part)} ${part.control?.context ?? ''}`)) === 1,
  );
}

function containersNamed(page: Page, word: string): Part[] {
  const tag = CONTAINER_TAGS[word] ?? word;
  return shownParts(page).filter(
    (part) =>
      part.tag === tag || [word, tag].includes(roleOf(part)) || (part.text && isHinted(part, new RegExp(`^${word}$`))),
  );
}

/** The text on the page that a phrase such as "the user @ada" or "the blue mug" points at. */
function anchorsFor(page: Page, phrase: string): Part[] {
  const facts = factsOf(`for ${phrase}`);
  const literals = facts.filter(({ loose }) => !loose).map(({ value }) => value);
  const plain = facts
    .map(({ value }) =>
      value
        .split(' ')
        .filter((word) => !GENERIC_NOUN.test(word))
        .join(' '),
    )
    .filter(Boolean);
  const [key, ...others] = literals.length > 0 ? literals : plain.toReversed();
  for (const pool of [shownParts(page), page.parts]) {
    const anchors = key ? anchorsOf(pool, key) : [];
    const shares = (anchor: Part): number =>
      coverage(termsOf(others.join(' ')), termsOf((recordOf(anchor) ?? anchor).text));
    const most = Math.max(...anchors.map(shares));
    if (anchors.length > 0) return anchors.filter((anchor) => shares(anchor) === most);
  }
  const { name, kind } = describe(phrase.replace(/^.*\bwith /, ''));
  if (name && kind === 'icon') return named(page.parts.filter(isIcon), { name });
  const wanted = termsOf(key ?? '');
  return innermost(
    shownParts(page).filter((part) => part.text.length < 200 && coverage(wanted, termsOf(part.text)) >= COVERS.all),
  );
}

/** Applies a position, a count, a limit or a superlative to things of one sort. */
function select(
  things: Part[],
  { tests, bound, extreme, order, nth, count }: Description,
  measured: (part: Part) => Part,
): Part[] {
  let left = things.filter((part) => subtree(part).some((piece) => passes(nameOf(piece), tests)));
  const by = (measure: string) => (part: Part) => measureOf(part, measure) ?? measureOf(measured(part), measure) ?? NaN;
  const inRecord = (measure: string) => (part: Part) =>
    measure ? (measureOf(measured(part), measure) ?? NaN) : by('')(part);
  if (bound) left = left.filter((part) => (inRecord(bound.measure)(part) - bound.limit) * (bound.above ? 1 : -1) > 0);
  if (extreme) {
    const measure = inRecord(extreme.measure);
    const sorted = left
      .filter((part) => !Number.isNaN(measure(part)))
      .sort((a, b) => (measure(a) - measure(b)) * (extreme.most ? -1 : 1));
    left = nth || typeof count === 'number' ? sorted : sorted.slice(0, 1);
  }
  if (order) {
    const compare = (a: Part, b: Part): number => by('')(a) - by('')(b) || nameOf(a).localeCompare(nameOf(b));
    left.sort((a, b) => (order === 'ascending' ? compare(a, b) : compare(b, a)));
  }
  if (nth) return [atPosition(left, nth)].filter((part) => part !== undefined);
  return typeof count === 'number' ? (left.length >= count ? left.slice(0, count) : []) : left;
}

function showingAll(records: Part[], qualities: string[]): Part[] {
  const wanted = termsOf(qualities.join(' '));
  const shown = (record: Part): readonly string[] => termsOf(`${record.text} ${hintWords(record).join(' ')}`);
  return records.filter((record) => wanted.length === 0 || coverage(wanted, shown(record)) === 1);
}

/** "All spam" is no row at all where none says so: each word must be on the row, or be what the rows are called. */
function allThatAre(page: Page, records: List, phrase: string): Part[] {
  const words = wordsOf(phrase);
  return showingAll(records, isNounFor(page, records[0], words.at(-1) ?? '') ? words.slice(0, -1) : words);
}

/** The rows to rank for "the cheapest red shirt": those most like it, and none where the page never says red. */
function mostLike(page: Page, records: List, phrase: string): Part[] {
  const words = wordsOf(phrase);
  const isOnPage = (word: string): boolean =>
    page.parts.some((part) => coverage(termsOf(word), termsOf(nameOf(part))) > 0);
  if (!words.slice(0, -1).every(isOnPage)) return [];
  // One row that happens to hold the noun does not make it a filter.
  const qualities = isNounFor(page, records[0], words.at(-1) ?? '') ? words.slice(0, -1) : words;
  const shares = records.map((record) => coverage(termsOf(qualities.join(' ')), termsOf(record.text)));
  const most = Math.max(...shares);
  return records.filter((_, i) => shares[i] === most);
}

/** "All … except …" without the rows that it spares. Where one of those is not on the page, nothing is meant. */
function withoutSpared(page: Page, phrase: string, findAll: (phrase: string) => Found): Found | undefined {
  const [all, exceptions] = exceptionIn(phrase);
  if (!all || !exceptions || describe(all).count !== 'all') return undefined;
  const found = findAll(all);
  const spared = splitList(exceptions).map((words) =>
    anchorsFor(page, words).map((anchor) => recordOf(anchor) ?? anchor),
  );
  const isSpared = (part: Part): boolean => spared.flat().some((row) => holds(row, part) || holds(part, row));
  return {
    ...found,
    parts: spared.every((rows) => rows.length > 0) ? found.parts.filter((part) => !isSpared(part)) : [],
  };
}

/** The rows or cards that a phrase means: "the cheapest flight", "all messages from Ada", "the third result". */
export function findRecords(page: Page, phrase: string): Found {
  const rest = withoutSpared(page, phrase, (all) => findRecords(page, all));
  if (rest) return rest;
  const description = describe(phrase);
  const { name = '', place, count } = description;
  const hasLiteral = factsOf(`for ${phrase}`).some(
    ({ loose, value }) => !loose && !/^\p{Sc}?[\d.]+(st|nd|rd|th)?$/u.test(value),
  );
  const isAboutOne =
    !isSelective(description) ||
    (place && !CONTAINER.test(describe(place).name ?? '')) ||
    (hasLiteral && !description.tests[0]);
  let lists: Part[][];
  if (isAboutOne) {
    const key = isSelective(description) ? (place ?? name) : phrase;
    const rows = [...new Set(anchorsFor(page, key).map((anchor) => recordOf(anchor) ?? anchor))];
    // In "all unread mail from Ada", hers are the rows, and the words before the noun pick among them.
    lists = [count === 'all' && place ? showingAll(rows, wordsOf(name).slice(0, -1)) : rows];
  } else {
    const words = `${description.colour ?? ''} ${name}`;
    lists = listsOf(page, name || unseal(phrase)).map((records) =>
      (count === 'all' ? allThatAre : mostLike)(page, records, words),
    );
  }
  const chosen = (description.nth && !description.extreme ? lists.slice(0, 1) : lists).map((records) =>
    select(records, description, (part) => part),
  );
  return { parts: chosen.find((parts) => parts.length > 0) ?? [], many: count !== undefined, records: true };
}

function inPlace(page: Page, things: (pool: Part[]) => Part[], pool: Part[], place: string): Found {
  const { name = '', kind = '' } = describe(place);
  if (CONTAINER.test(name) || (!name && kind && !isSelective(describe(place)))) {
    const containers = containersNamed(page, (name || kind).toLowerCase().replace('-', ''));
    const inside = things(pool.filter((part) => containers.some((container) => holds(container, part))));
    return { parts: inside.length > 0 ? inside : things(pool) };
  }
  const { parts: places, many } = findRecords(page, place);
  // A row that holds the thing is the place; a passing mention of its name is not.
  const holding = places.filter((spot) => things(pool.filter((part) => holds(spot, part))).length > 0);
  const parts = (holding.length > 0 && !many ? holding : places).flatMap((spot) => {
    const inside = things(pool.filter((part) => holds(spot, part)));
    const near = inside.length > 0 ? inside : nearestTo(spot, things(pool));
    return many ? near.slice(0, 1) : near;
  });
  return { parts: [...new Set(parts)], many };
}

function ofKind(pool: Part[], { kind, colour }: Description): Part[] {
  const shown = pool.filter(isShown);
  if (colour)
    return distinct(
      shown.filter((part) => hasColour(part, colour) && !isField(part) && (!part.text || isClickable(part))),
    );
  return kind
    ? bestBy(shown, (part) => kindFit(part, kind), 0.5)
    : distinct(shown.filter((part) => part.text && isClickable(part)));
}

/** What a phrase points at, among the parts that `fits` lets through. It changes nothing and asks nothing. */
export function find(page: Page, phrase: string, fits: (part: Part) => boolean = isThing): Found {
  const pool = page.parts.filter(fits);
  const description = describe(phrase);
  const { name, colour, place, count, extreme, bound } = description;
  // The words may be a name as they stand: "First class", "Terms of use", "Tab 2".
  const bare = phrase.replace(/^(?:the|my) /i, '');
  for (const words of new Set([phrase, bare, bare.replace(/ (?:button|link|tab|field|option|checkbox)$/i, '')])) {
    const literal = named(pool, { name: unseal(words), exact: isSealed(words), kind: description.kind }, SAME_SPELLING);
    if (literal.length > 0 && (name || words.includes(' ') || !description.kind)) return { parts: literal };
  }

  const rest = withoutSpared(page, phrase, (all) => find(page, all, fits));
  if (rest) return rest;

  // "The message from Ada" is a row, even where one of its icons is called message.
  const row =
    fits === isThing && !description.kind && /^the \p{Ll}+ (?:from|by|about) /u.test(phrase)
      ? findRecords(page, phrase)
      : undefined;
  if (row?.parts.length) return row;

  if (!name && !description.kind && !colour && !place) {
    // "The name" is a field's label, and "the largest number" a piece of text, where the page has such.
    const isNumber = (part: Part): boolean => isShown(part) && /^-?\d+(?:\.\d+)?$/.test(part.text);
    const plain = !isSelective(description)
      ? fits === isThing
        ? []
        : named(pool, { name: unseal(bare) })
      : says(phrase, 'numbers?')
        ? select(innermost(pool.filter(isNumber)), description, (part) => part)
        : [];
    if (plain.length > 0) return { parts: plain, many: count !== undefined };
  }

  const fullName = name && colour ? `${colour} ${name}` : name;
  const things = (among: Part[]): Part[] => {
    const byName = fullName ? named(among, { ...description, name: fullName }) : [];
    return byName.length > 0 || (name && !colour && !GENERIC_NOUN.test(name)) ? byName : ofKind(among, description);
  };
  if (!name && !description.kind && !colour && (place || description.nth || count)) return findRecords(page, phrase);
  const found = place ? inPlace(page, things, pool, place) : { parts: things(pool) };
  const isRanked = Boolean(description.nth ?? extreme ?? bound);
  const parts = select(
    found.parts,
    found.many ? { ...description, count: undefined } : description,
    (part) => recordOf(part) ?? part,
  );
  // "The first job" is no Save job button.
  const isRowsButton = (part: Part): boolean =>
    name !== undefined && /^\p{Ll}+$/u.test(name) && isButton(part) && !wordsOf(nameOf(part))[0]?.startsWith(name);
  const isOnlyTheNoun =
    isRanked && (found.parts.length < 2 || found.parts.every(isRowsButton)) && !description.exact && !description.kind;
  if (parts.length > 0 && !isOnlyTheNoun) return { parts, many: found.many || count !== undefined };
  const mayBeRecord =
    fits === isThing && !description.exact && !description.kind && (isSelective(description) || place);
  if (mayBeRecord) return findRecords(page, phrase);
  return { parts: place ? named(pool, { name: unseal(bare) }, 0.75) : [] };
}

/** The page's own tab, or one of a set of modes, that words such as "yearly billing" or "list view" name. */
export function modeNamed(page: Page, words: string): Part | undefined {
  const isMode = (part: Part): boolean => /^(?:tab|radio)$/.test(roleOf(part)) || 'aria-pressed' in part.attributes;
  const modes = page.parts.filter(isMode);
  const [first, ...rivals] =
    [words, words.replace(/ \S+$/, '')]
      .map((name) => named(modes, { name: unseal(name) }))
      .find(({ length }) => length > 0) ?? [];
  return rivals.length === 0 ? first : undefined;
}
