import { parts, says, SEALED, sealQuotes } from './sealed';

const ACTS = {
  refrain: String.raw`don['’]?t|do not|never|without`,
  browse: String.raw`(?:look|go|navigate|browse|search|switch|move|page|flip) (?:through|between|around|across)`,
  click: String.raw`(?:double[- ]|right[- ])?click(?: on| in| into)?|press(?: on)?|tap(?: on)?|hit|push|follow(?= the)|toggle|focus(?: on| in| into)?`,
  open: String.raw`open(?: up)?|(?:go|switch|navigate|head|jump|take me) to|visit|view`,
  hover: String.raw`hover(?: over| on)?|mouse over|point at`,
  untick: String.raw`uncheck|untick|deselect|unselect|(?:turn|switch) off|disable`,
  choose: String.raw`select|choose|pick|check(?! out)(?: off)?|tick|(?:turn|switch) on|enable`,
  enter: String.raw`(?:type|key)(?: in)?|enter|input|write|put|insert|paste`,
  set: String.raw`set|(?:move|drag|slide|adjust)(?= .*\bslider)`,
  clear: String.raw`clear|empty`,
  copy: String.raw`copy|read|note|take(?= the)`,
  tell: String.raw`tell me`,
  expand: String.raw`expand|unfold`,
  collapse: String.raw`collapse|fold`,
  dismiss: String.raw`close|dismiss|get rid of(?= .*(?:pop-?up|banner|dialog))`,
  scroll: String.raw`scroll`,
  drag: String.raw`drag(?: and drop)?|move`,
  sort: String.raw`sort|arrange|reorder|order(?= .*\b(?:by|ascending|descending)\b)`,
  search: String.raw`search(?: for)?|look up`,
  find: String.raw`find|locate|look for|get(?! rid| me)`,
  submit: String.raw`submit`,
};

/** `errand` is any other request: its verb is looked for on the page. */
export type Act = keyof typeof ACTS | 'errand';

export interface Instruction {
  act: Act;
  verb: string;
  /** What follows the verb, sealed. */
  object: string;
  /** The whole clause, sealed. */
  clause: string;
}

const ERRAND_VERBS =
  'fill|complete|send|forward|reply|respond|give|pass|delete|remove|add|mark|like|share|save|book|buy|order|log|sign|' +
  'wait|go|use|change|update|edit|rename|archive|download|confirm|accept|apply|make|create|leave|reload|refresh';
const VERB = String.raw`(?:${Object.values(ACTS).join('|')}|${ERRAND_VERBS})\b`;
const UI_VERB = String.raw`(?:${[ACTS.click, ACTS.open, ACTS.choose, ACTS.enter, ACTS.set, ACTS.find, ACTS.search].join('|')})\b`;

const COURTESY =
  /^(?:(?:please|kindly|now|just|also|first|next|finally|lastly|then|and|but|afterwards|after that|(?:can|could|would|will) you|i(?: want| need| would like|['’]d like)(?: you)? to|go ahead and|try to|help me|let['’]s|make sure (?:to|you)|(?:when|once) (?:you are |you['’]re )?(?:done|finished))[,\s]+)+(?=\S)/i;
const TRAILING = /(?:,? (?:please|thanks|thank you|for me|(?:when|once) (?:you are |you['’]re )?(?:done|finished)))+$/i;
const ABBREVIATION = String.raw`(?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|St|Ave|Rd|No|Inc|Jr|vs|e\.g|i\.e))`;
const SENTENCE_END = new RegExp(
  String.raw`${ABBREVIATION}[.!?]+(?:\s+|$)|\s*[;\n]\s*|,?\s+(?:and\s+)?(?:then|after that),?\s+`,
  'u',
);
// In a list of values ("select Red, Save, Blue") a capital or a missing object shows that a word is no verb.
const NEXT_VERB = new RegExp(
  String.raw`(?:,\s*(?:and\s+|but\s+)?|\s+(?:and|but)\s+)(?:(?:also|please|finally)\s+)?(?=${VERB}(?:\s(?!and\b)|(?<=submit|save|send|search|confirm|apply|paste)$))|\s+(?=without \w+ing\b)`,
  'u',
);

const withoutCourtesy = (clause: string): string =>
  clause.trim().replace(/[,.]$/, '').replace(COURTESY, '').replace(TRAILING, '');

const GERUNDS: Record<string, string> = {
  clicking: 'click',
  pressing: 'press',
  selecting: 'select',
  choosing: 'choose',
  typing: 'type',
  entering: 'enter',
  dragging: 'drag',
  checking: 'check',
  tapping: 'tap',
  hitting: 'hit',
};
const GERUND = Object.keys(GERUNDS).join('|');
const order = (gerund: string, object: string): string => `${GERUNDS[gerund.toLowerCase()]} ${object}`;

/** Rewrites a sentence so that each of its clauses starts with the verb that matters, in the order of doing. */
function plainly(sentence: string): string {
  const [earlier, earlierObject, later] = parts(sentence, `after (${GERUND}) (.+?), (.+)`);
  if (earlier) return `${order(earlier, earlierObject!)} and ${later}`;
  const [first, last, lastObject] = parts(sentence, `(.+?),? before (${GERUND}) (.+)`);
  if (first) return `${first} and ${order(last!, lastObject!)}`;
  return sentence
    .replace(new RegExp(String.raw`\b(?:find|locate) and (?=${VERB})`, 'giu'), '')
    .replace(/\bdrag and drop\b/gi, 'drag');
}

function verbFirst(clause: string): string {
  const [tool, task] = parts(clause, `(?:use|using) (.+?)(?: to|,) (${VERB}.+)`);
  if (tool) return `${task} using ${tool}`;
  const [place, placed] = parts(clause, `((?:in|on|for|from|under|inside|within) .+?), (${VERB}.+)`);
  if (place) return `${placed} ${place[0]!.toLowerCase()}${place.slice(1)}`;
  const [purpose, means, meansObject] = parts(clause, `(.+?) by (${GERUND}) (.+)`);
  if (purpose) return order(means!, meansObject!);
  // "Look through the sections to open X": how to look is left to the search.
  const [aim] = parts(
    clause,
    String.raw`(?:${ACTS.browse}|expand|scroll|open)\b.*?(?:s|s below|list|tree|menu|page|down) to (${UI_VERB}.+)`,
  );
  return aim ?? clause;
}

function toInstruction(words: string): Instruction {
  const clause = verbFirst(withoutCourtesy(words));
  for (const [act, verbs] of Object.entries(ACTS) as [Act, string][]) {
    const [verb, object = ''] = parts(clause, `(${verbs})(?::? (.+))?`);
    if (verb) return { act, verb: verb.toLowerCase(), object, clause };
  }
  const [verb = '', object = ''] = parts(clause, String.raw`(\S+)\s*(.*)`);
  return { act: 'errand', verb: verb.toLowerCase(), object, clause };
}

function clausesOf(sentence: string): string[] {
  const [opening, rest] = parts(sentence, `((?:in|on|for|from|under|inside|within|using|if) [^,]+,) (.+)`);
  const [first = '', ...others] = (rest ?? sentence).split(NEXT_VERB);
  return [opening ? `${opening} ${first}` : first, ...others];
}

/** Statements belong to the errand beside them: "Sign me up. My name is Ada." */
const isStatement = ({ act, clause }: Instruction): boolean =>
  act === 'errand' && parts(clause, String.raw`((?:my|the|i|i['’]m|it|we|our)\b|[^:]{1,30}: |${SEALED}).*`).length > 0;

export function instructionsOf(goal: string): Instruction[] {
  const sentences = sealQuotes(goal)
    .replace(/[^\S\n]+/g, ' ')
    .split(SENTENCE_END);
  const instructions: Instruction[] = [];
  for (const words of sentences.flatMap((sentence) => clausesOf(plainly(withoutCourtesy(sentence))))) {
    if (!withoutCourtesy(words)) continue;
    const next = toInstruction(words);
    const previous = instructions.at(-1);
    if (previous?.act === 'errand' && next.act === 'errand' && (isStatement(next) || isStatement(previous))) {
      const [main, detail] = isStatement(next) ? [previous, next] : [next, previous];
      instructions[instructions.length - 1] = {
        ...main,
        object: `${main.object}, ${detail.clause}`,
        clause: `${main.clause}, ${detail.clause}`,
      };
    } else instructions.push(next);
  }
  return instructions;
}

/** A clause that depends on something which code cannot judge. */
export const isConditional = ({ clause }: Instruction): boolean => says(clause, 'if|unless|until|whenever|otherwise');
