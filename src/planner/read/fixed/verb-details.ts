import { unquote } from '../../words/quotes';
import type { Lexicon, TabVerb } from '../../lexicons/lexicon';
import type { Phrase } from '../../words/phrase';

/** What a clause says besides its verb and its tabs. */
export interface Details {
  /** The words that are left for the tabs. */
  tabs: Phrase;
  name?: string;
  by?: keyof Lexicon['details']['by'];
  reversed?: boolean;
  place?: keyof Lexicon['details']['place'];
}

function withName(words: Phrase, verb: TabVerb, { details, sets }: Lexicon): Details {
  const nameOf = (name: Phrase): string | undefined =>
    unquote(
      name
        .trimmed(sets.group)
        .withoutOpening(`${sets.article}, (an?|one) (new|single), ${sets.group}, ${details.naming}`).text,
    ) || undefined;
  let [tabs, name] = words.cut(details.naming);
  if (verb === 'makeGroup') {
    // "A group called Trip with the flights", "a Trip group for the flights".
    const [before, after] = (name ?? tabs).cut(details.madeOf);
    const tabsComeLast = after && (!name || tabs.without(sets.filler, 'new').isEmpty);
    if (tabsComeLast) [tabs, name] = [after, before];
  } else if (!name) {
    const place = words.without(sets.thisWindow).places(details.into).at(-1);
    const isDestination = place && !words.slice(0, place[0]).without(sets.filler).isEmpty;
    if (isDestination && !words.has(sets.about)) [tabs, name] = [words.slice(0, place[0]), words.slice(place[1])];
  }
  const given = name && !name.without(sets.filler, sets.group, sets.numbers[0], 'new').isEmpty ? name : undefined;
  return {
    tabs: tabs.without(sets.group).trimmed(`${details.into} (an?|one)( new| single)?`),
    name: given && nameOf(given),
  };
}

export function detailsOf(words: Phrase, verb: TabVerb, lexicon: Lexicon): Details {
  const { by: orders, place: places, reversed } = lexicon.details;
  if (['group', 'makeGroup', 'sort', 'organise', 'tidy'].includes(verb)) {
    const by = words.cut(lexicon.details.naming)[0].which(orders);
    const rest = words.without(...Object.values(orders), reversed, lexicon.sets.group);
    if (by) return { tabs: rest.without(lexicon.sets.numbers[0], 'order'), by, reversed: words.has(reversed) };
  }
  if (verb === 'group' || verb === 'makeGroup' || verb === 'save') return withName(words, verb, lexicon);
  const place = verb === 'move' ? words.which(places) : undefined;
  return { tabs: place ? words.without(places[place]) : words, place };
}
