import { splitClauses } from '../../words/clauses';
import { withoutCourtesy } from '../../words/courtesies';
import { parts, says, seal, SEALED, sealQuotes, unseal } from '../../words/sealed';
import { COUNT } from '../../../lib/numbers';

/** The one "without" that is honoured on any page: the form is left unsent. */
const UNSENT = String.raw`without(?= (?:submitting|sending|saving)\b)`;

const ACTS = {
  refrain: String.raw`don['’]?t|do not|never|${UNSENT}`,
  browse: String.raw`(?:look|go|navigate|browse|search|switch|move|page|flip) (?:through|between|around|across)(?!.* to )`,
  click: String.raw`(?:double[- ]|right[- ])?click(?: on| in| into)?|press(?: on)?|tap(?: on)?|hit|push|follow(?= the)|toggle|(?:put|place) the cursor in(?:to)?|focus(?: on| in| into)?`,
  open: String.raw`open(?: up)?|(?:go|switch|navigate|head|jump|take me) to|visit|view`,
  hover: String.raw`hover(?: over| on)?|mouse over|point at`,
  untick: String.raw`uncheck|untick|deselect|unselect|(?:turn|switch) off|disable`,
  choose: String.raw`select|choose|pick|go (?:for|with)|opt for|check(?! out)(?: off)?|(?:cross|tick) off|tick|(?:turn|switch) on|enable`,
  enter: String.raw`(?:type|key)(?: in)?|enter|input|write(?! an? (?:e-?mail|message) to)|put|insert|paste`,
  set: String.raw`set(?! .*\b(?:from|by) .* as \w+$)|(?:move|drag|slide|adjust)(?= .*\bslider)`,
  adjust: String.raw`(?:increase|raise|decrease|reduce|lower|(?:turn|bump) (?:up|down)|turn|bump)(?= .*\bby (?:\p{Sc}?\d|(?:${COUNT})\b))`,
  clear: String.raw`clear|empty`,
  copy: String.raw`copy|read|note|take(?= the)`,
  tell: String.raw`tell me`,
  expand: String.raw`expand|unfold`,
  collapse: String.raw`collapse|fold`,
  dismiss: String.raw`close|dismiss|get rid of(?= .*(?:pop-?up|banner|dialog))`,
  scroll: String.raw`scroll`,
  drag: String.raw`drag(?: and drop)?|move`,
  // Only a list can be put in order: "order the book by Tolkien" buys it.
  sort: String.raw`sort|arrange|reorder|order(?= .*\b(?:ascending|descending)\b| (?!(?:${COUNT}|an?|some) )(?:.*(?:[^s]s|\blist|\btable|\bthem|\bit) )?by\b)`,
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
  /** It is carried out only if this is found to be as `expected`. */
  condition?: { claim: string; expected: boolean };
}

const ERRAND_VERBS =
  'fill|complete|send|forward|reply|respond|give|pass|delete|remove|add|mark|like|share|save|book|buy|order|log|sign|' +
  'wait|go|use|change|update|edit|rename|archive|download|confirm|accept|apply|make|create|leave|reload|refresh|continue|proceed|post|approve|reject|invite';
const VERB = String.raw`(?:${Object.values(ACTS).join('|')}|${ERRAND_VERBS})\b`;

/** Clauses are carried out in turn, so these say nothing more. */
const IN_TURN = /^(?:but|next)[, ]+|(?:^|,? )(?:when|once) (?:you are |you['’]re )?(?:done|finished)(?:[, ]+|$)/gi;
const ABBREVIATION = /\b(?:\p{Lu}|Mrs?|Ms|Dr|St|Ave|Rd|No|Inc|Jr|vs|e\.g|i\.e)\.$/u;
// In a list of values ("select Red, Save, Blue") a capital or a missing object shows that a word is no verb.
const OPENS_WITH_VERB = new RegExp(
  String.raw`^(?:(?:also|please|finally) )?(?:\p{Ll}+ (?:it|them)\b|${VERB}(?:\s(?!and\b)|(?<=submit|save|send|search|confirm|apply|paste|continue|proceed)$))`,
  'u',
);
const OPENING_PLACE = /^(?:in|on|for|from|under|inside|within|using) [^,]+$/i;

const bare = (clause: string): string =>
  withoutCourtesy(withoutCourtesy(clause.replace(/[,?]+$/, '')).replace(IN_TURN, ' '));

const sentencesOf = (words: string): string[] =>
  splitClauses(words, (gaps, { before, joint, after }) =>
    gaps.includes('stop')
      ? !ABBREVIATION.test(before) || gaps.length > 1
      : gaps.includes('line') || /then|after that/.test(joint) || /^otherwise\b/.test(after),
  );

const clausesOf = (sentence: string): string[] =>
  splitClauses(sentence.replace(new RegExp(` (?=${UNSENT})`, 'g'), ', '), (gaps, { before, joint, after }) => {
    const isJoint = /,|and|but/.test(joint) && !(gaps.includes('pause') && OPENING_PLACE.test(before));
    return isJoint && OPENS_WITH_VERB.test(after);
  });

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
  const [earlier, earlierObject = '', later] = parts(sentence, `after (${GERUND}) (.+?), (.+)`);
  if (earlier) return `${order(earlier, earlierObject)} and ${later}`;
  const [first, last = '', lastObject = ''] = parts(sentence, `(.+?),? before (${GERUND}) (.+)`);
  if (first) return `${first} and ${order(last, lastObject)}`;
  return sentence
    .replace(new RegExp(String.raw`\b(?:find|locate) and (?=${VERB})`, 'giu'), '')
    .replace(/\bdrag and drop\b/gi, 'drag');
}

function verbFirst(clause: string): string {
  const [switched, state] = parts(clause, '(?:turn|switch) (.+) (on|off)');
  if (switched) return `turn ${state} ${switched}`;
  const [level, amount] = parts(
    clause,
    String.raw`(?:increase|raise|decrease|reduce|lower|(?:turn|bump)(?: up| down)?) (.+?)(?: up| down)? to (\p{Sc}?\d.*)`,
  );
  if (level) return `set ${level} to ${amount}`;
  const [unwanted] = parts(
    clause,
    '(?:stop (?:sending|showing) me|stop (?:getting|receiving)|opt (?:me )?out of) (.+)',
  );
  if (unwanted) return `turn off ${unwanted}`;
  const [wanted] = parts(clause, '(?:only show|show only)(?: me)? (?:.+ (?:that|which) are |the )?(.+)');
  if (wanted) return `tick ${seal(unseal(wanted))}`;
  const [finished] = parts(clause, 'mark (.+) as (?:done|complete|completed)');
  if (finished) return `tick ${finished}`;
  const [dropped, onto] = parts(clause, 'drop (.+?) (?:on|onto|in|into) (.+)');
  if (dropped) return `drag ${dropped} onto ${onto}`;
  const [tool, task] = parts(clause, `(?:use|using) (.+?)(?: to|,) (${VERB}.+)`);
  if (tool) return `${task} using ${tool}`;
  const [place, placed] = parts(clause, `((?:in|on|for|from|under|inside|within) .+?), (${VERB}.+)`);
  if (place) return `${placed} ${place.charAt(0).toLowerCase()}${place.slice(1)}`;
  const [purpose, means = '', meansObject = ''] = parts(clause, `(.+?) by (${GERUND}) (.+)`);
  if (purpose) return order(means, meansObject);
  return clause;
}

export function toInstruction(words: string): Instruction {
  const clause = verbFirst(bare(words));
  for (const [act, verbs] of Object.entries(ACTS) as [Act, string][]) {
    const [verb, object = ''] = parts(clause, `(${verbs})(?::? (.+))?`);
    if (verb) return { act, verb: verb.toLowerCase(), object, clause };
  }
  const [verb = '', object = ''] = parts(clause, String.raw`(\S+)\s*(.*)`);
  return { act: 'errand', verb: verb.toLowerCase(), object, clause };
}

/** Statements belong to the errand beside them: "Sign me up. My name is Ada." */
const isStatement = ({ act, clause }: Instruction): boolean =>
  act === 'errand' &&
  parts(clause, String.raw`((?:my|the|i|i['’]m|it|we|our)\b|(?!${VERB})[^:]{1,30}: |${SEALED}).*`).length > 0;

/** Parts a sentence from its "if", "unless" or "otherwise". */
function withCondition(sentence: string, previous?: Instruction['condition']): [string, Instruction['condition']] {
  const [opposite] = parts(sentence, '(?:otherwise|else|if not),? (.+)');
  if (opposite && previous) return [opposite, { ...previous, expected: !previous.expected }];
  const [word, claim = '', order = ''] = parts(sentence, `(if|unless) (.+?),(?: then)? (.+)`);
  if (word) return [order, { claim, expected: /if/i.test(word) }];
  const [lead, lateWord = '', lateClaim = ''] = parts(sentence, '(.+?),? (?:but )?(?:only )?(if|unless) (.+)');
  return lead ? [lead, { claim: lateClaim, expected: /if/i.test(lateWord) }] : [sentence, undefined];
}

function joined(main: Instruction, detail: Instruction): Instruction {
  return { ...main, object: `${main.object}, ${detail.clause}`, clause: `${main.clause}, ${detail.clause}` };
}

export function instructionsOf(goal: string): Instruction[] {
  const words = sealQuotes(goal)
    .replace(/[^\S\n]+/g, ' ')
    .replace(/(\bif [^,.;]{1,200}?),? then /gi, '$1, ');
  const instructions: Instruction[] = [];
  for (const sentence of sentencesOf(words)) {
    const [orders, condition] = withCondition(bare(sentence), instructions.at(-1)?.condition);
    for (const clause of clausesOf(plainly(orders)).filter(bare)) {
      const next = { ...toInstruction(clause), condition };
      const previous = instructions.at(-1);
      const isOneErrand = previous?.act === 'errand' && next.act === 'errand' && [previous, next].some(isStatement);
      if (isOneErrand) instructions.pop();
      instructions.push(!isOneErrand ? next : isStatement(next) ? joined(previous, next) : joined(next, previous));
    }
  }
  return instructions;
}

/** A clause that asks for a loop or a wait, which code cannot lead. */
export const isOpenEnded = ({ clause }: Instruction): boolean =>
  says(clause, String.raw`until(?! \d)|whenever|as long as`) && !/^(?:wait|scroll)\b/i.test(clause);
