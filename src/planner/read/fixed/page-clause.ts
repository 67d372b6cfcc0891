import { parseCommand } from '../../commands/parse';
import { unquote } from '../../words/quotes';
import type { FixedCommand, Lexicon, PageVerb } from '../../lexicons/lexicon';
import { doing, type Meaning } from './meaning';
import type { Phrase } from '../../words/phrase';

const quoted = (words: Phrase): string => `"${unquote(words.text).replaceAll('"', '')}"`;

function command(words: string): Meaning | undefined {
  const steps = parseCommand(words);
  return steps && doing(...steps);
}

export function readFixedCommand(fixed: FixedCommand, rest: Phrase, { sets }: Lexicon): Meaning | undefined {
  const padding = [sets.filler, sets.thing, sets.kind, sets.which.current, sets.it, 'more, further'];
  return rest.without(...padding).isEmpty ? command(fixed) : undefined;
}

/** Puts one plain page step that was said in another language into the grammar's English. */
export function translatePageStep(verb: PageVerb, rest: Phrase, { sets, details }: Lexicon): Meaning | undefined {
  const target = (words: Phrase): Phrase => words.trimmed(`${sets.control}, ${sets.filler}`);
  if (verb !== 'type' && verb !== 'select') {
    return target(rest).isEmpty ? undefined : command(`${verb} ${quoted(target(rest))}`);
  }
  const place = rest.places(details.into).at(-1);
  if (!place) return undefined;
  const [value, field] = [rest.slice(0, place[0]), target(rest.slice(place[1]))];
  if (value.isEmpty || field.isEmpty) return undefined;
  return command(`${verb} ${quoted(value)} ${verb === 'type' ? 'into' : 'in'} ${quoted(field)}`);
}
