import type { ActionName } from '../../../core/actions/action';
import type { Comparison, Condition, ValueCondition } from '../../../core/routines/condition';
import type { RowQuery } from '../../../core/routines/loop';
import type { RoutineStep } from '../../../core/routines/routine';
import { targetIn, valueIn } from '../../../planner/commands/page-words';
import { withoutCourtesy } from '../../../planner/words/courtesies';
import { parts, SEALED, sealQuotes, unseal } from '../../../planner/words/sealed';

/** The fixed grammar, as a routine's steps. */
export type PlainSteps = (command: string) => RoutineStep[] | undefined;

const LONGEST = 4000;
const IT = '(?:it|them|the row|each(?: one)?)';
const VARIABLE = String.raw`\{\{[\p{L}\p{M}\d_]+\}\}`;
/** A capital after a comma is one more name in a list of exceptions. */
const LOOP =
  /^[Ff]or (?:each|every) (?:of (?:the|these|my) )?(.+?)(?:(?::\s?|,\s(?!\p{Lu}|and \p{Lu}))(?:do )?(.+))?$/su;
const GO_ON = '(.+?)(?:,? and|,) (?:go on|carry on|continue) (?:on errors?|(?:if|when) (?:it|that|one|a row) fails)';
const THEN = /,? (?:and )?then,? /i;
/** Ends a condition's steps, so that what follows is done either way. */
const STOP = /(?:;|\.|\n) ?(?= |$)(?! ?(?:otherwise|else)\b)|\n(?! ?(?:otherwise|else)\b)/i;
const TESTS: [words: string, test: Comparison['test'], isNegated?: boolean][] = [
  ['is (?:empty|blank)()', 'empty'],
  ['is (?:below|under|less than) (.+)', 'below'],
  ['is (?:above|over|more than|greater than) (.+)', 'above'],
  ['is at least (.+)', 'below', true],
  ['is at most (.+)', 'above', true],
  ['contains? (.+)', 'contains'],
  ['(?:is|equals?) (.+)', 'is'],
];

const step = (action: ActionName, input: RoutineStep['input']): RoutineStep => ({
  id: crypto.randomUUID(),
  action,
  input,
});
const quoted = (words: string): string => unseal(words, '"');
const labelIn = (words = ''): string | undefined => targetIn(quoted(words.replace(/^(?:the|its|their) /i, '')));
/** Without quotation marks, what follows a comma or an "and" may be another step. */
const oneValue = (words = ''): string | undefined => (/, | and /i.test(words) ? undefined : valueIn(quoted(words)));

function comparisonIn(claim: string, not: boolean): ValueCondition | undefined {
  for (const [words, test, isNegated = false] of TESTS) {
    const [subject, written = ''] = parts(claim, `(.+?) ${words}`);
    if (!subject) continue;
    const to = test === 'empty' ? '' : / or /i.test(written) ? undefined : oneValue(written);
    const source = parts(subject, `(${VARIABLE})`)[0] ? { value: subject } : { target: labelIn(subject) };
    const isWhole = to !== undefined && (source.value ?? source.target);
    return isWhole ? { on: 'value', ...source, test, to, not: not !== isNegated || undefined } : undefined;
  }
  return undefined;
}

export function conditionIn(words: string, isInLoop: boolean): Condition | undefined {
  const claim = words.replace(/ (?:does not|doesn['’]t)\b|(?<= is)(?: not|n['’]t)\b|(?<=^there is) no\b/i, '');
  const not = claim !== words || undefined;
  const [page, shown] = parts(claim, '(?:(the page)|the row|it) (?:shows?|says?|contains?|mentions?) (.+)');
  const text = / or /i.test(shown ?? '') ? undefined : oneValue(shown);
  if (shown) return text ? { on: 'text', text, in: isInLoop && !page ? 'row' : undefined, not } : undefined;
  const [there] = parts(claim, 'there is (?:an? )?(.+)');
  const [element = there, state = 'shown'] = parts(claim, '(.+?) is (there|shown|visible|ticked|checked|enabled)');
  if (!element) return comparisonIn(claim, Boolean(not));
  const target = labelIn(element);
  const known = /ticked|checked/i.test(state) ? 'checked' : /enabled/i.test(state) ? 'enabled' : 'shown';
  return target ? { on: 'element', target, state: known, not } : undefined;
}

/** "Open issue in Atlas except Ada's": the kind is the last word before the first joint. */
function queryIn(words: string): Partial<RowQuery> | undefined {
  const [kept = words, except] = parts(words, '(.+?),? (?:except|but not) (?:for )?(.+)');
  const [listed = kept, test] = parts(kept, '(.+?) (?:whose|where) (.+)');
  const [named = listed] = parts(listed, '(.+?) (?:on this page|(?:in|of|on) (?:the|this) (?:list|table|page))');
  const [head = named, joint, rest = ''] = parts(named, '(.+?) (in|from|with|that (?:is|are)) (.+)');
  const [modifiers = '', noun] = parts(head, String.raw`(?:(.+) )?(\p{L}+)`);
  const where = test === undefined ? undefined : conditionIn(test, true);
  if (!noun || /^(?:tab|window)s?$/i.test(noun) || (test && (where?.on !== 'value' || !where.target))) return undefined;
  // Any other limit would be lost, and too many rows taken.
  if (parts(`${modifiers} ${rest}`, String.raw`.*\b(not|no|non|without|that|which|who|of|on|for|by|or)\b.*`)[0])
    return undefined;
  const isPlace = /^(?:in|from)$/i.test(joint ?? '');
  const query = {
    noun: /^(?:row|item|one|entry)s?$/i.test(noun) ? '' : noun,
    which: unseal(`${modifiers} ${isPlace ? '' : rest}`.trim()),
    place: isPlace && unseal(rest.replace(/^the /i, '')),
    except: except && unseal(except),
    where,
    thisPageOnly: / on (?:this|the) page$/i.test(listed),
  };
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value));
}

/** Steps that speak of a loop's row. `isHandsOn`: the steps beside it work the page's controls themselves. */
function rowStepIn(words: string, isHandsOn: boolean): RoutineStep | undefined {
  const within = '{{row}}';
  if (parts(words, `(open|click(?: on)?) ${IT}`)[0]) return step('clickElement', { target: { text: within, within } });
  if (parts(words, `(tick|check|select) ${IT}`)[0])
    return step('setChecked', { target: { role: 'checkbox', within }, checked: true });
  const change = (kind: string, verb: string, field: string | undefined, written?: string): RoutineStep | undefined => {
    const value = oneValue(written);
    return field === undefined || value === undefined
      ? undefined
      : step('changeRow', { kind, verb, values: [{ field, value }] });
  };
  const [owner, field, value] = parts(words, '(?:set|change|update) (its |their )?(.+?) to (.+)');
  if (field) return owner || !isHandsOn ? change('change', 'set', labelIn(field), value) : undefined;
  const [kind, added] = parts(words, String.raw`add (?:the|an?) (\p{L}+) (${SEALED}|\S+)(?: to ${IT})?`);
  if (kind) return change('change', 'add', kind, added);
  const [state] = parts(words, String.raw`mark ${IT} (?:as )?(\p{L}+)`);
  if (state) return change('act', 'mark', '', state);
  const [verb] = parts(words, String.raw`(?!read|summari|extract)(\p{L}+) ${IT}`);
  return verb ? step('changeRow', { kind: 'act', verb: verb.toLowerCase(), values: [] }) : undefined;
}

/** Reads steps with structure. Like any command it takes every word or declines, and looks at no page. */
class Grammar {
  private isHandsOn = false;

  constructor(
    private readonly plain: PlainSteps,
    /** The editor adds a loop or a condition first, and its steps afterwards. */
    private readonly mayBeEmpty: boolean,
  ) {}

  sequence(words: string | undefined, isInLoop: boolean): RoutineStep[] | undefined {
    if (!words?.trim()) return this.mayBeEmpty ? [] : undefined;
    const steps: RoutineStep[] = [];
    for (let rest = words.trim(); rest;) {
      // A loop takes all that follows, and a condition the rest of its sentence.
      const gap = /^for /i.test(rest)
        ? undefined
        : (/^if /i.test(rest) ? STOP : new RegExp(`${THEN.source}|${STOP.source}`, 'i')).exec(rest);
      const read = this.statement(rest.slice(0, gap?.index).trim(), isInLoop);
      if (!read) return undefined;
      steps.push(...read);
      rest = gap ? rest.slice(gap.index + gap[0].length).trim() : '';
    }
    return steps;
  }

  private statement(words: string, isInLoop: boolean): RoutineStep[] | undefined {
    const [tried] = parts(words, GO_ON);
    if (tried) return this.statement(tried, isInLoop)?.map((each) => ({ ...each, onError: 'continue' }));
    const [, rows, body] = LOOP.exec(words) ?? [];
    if (rows) {
      const [query, steps] = [queryIn(rows), this.sequence(body, true)];
      return query && steps && [{ ...step('forEach', query), steps }];
    }
    const [claim, yes, no] = parts(
      words,
      'if (.+?)(?:(?:,? then|[,:]) (.+?)(?:[,;.]?\\s(?:otherwise|else)[,:]? (.+))?)?',
    );
    if (claim) {
      const [condition, steps] = [conditionIn(claim, isInLoop), this.sequence(yes, isInLoop)];
      const otherwise = no ? this.sequence(no, isInLoop) : [];
      return condition && steps && otherwise && [{ ...step('if', { condition }), steps, otherwise }];
    }
    const [first, later = ''] = parts(words, '(.+?)(?:,? and|,) (.+)');
    const head = first === undefined ? undefined : this.single(first, isInLoop);
    const tail = head && this.statement(later, isInLoop);
    return head && tail ? [...head, ...tail] : this.single(words, isInLoop);
  }

  private single(words: string, isInLoop: boolean): RoutineStep[] | undefined {
    const [source, name] = parts(words, String.raw`read (.+) (?:as|into) (?:\{\{)?([\p{L}\p{M}\d_]{1,40})(?:\}\})?`);
    if (source) return labelIn(source) ? [step('readValue', { target: labelIn(source), as: name })] : undefined;
    const [routine] = parts(words, 'run (?:the |my )?routine (.+)');
    const own = isInLoop ? rowStepIn(words, this.isHandsOn) : undefined;
    const steps = own ? [own] : this.plain(quoted(routine ? `/run ${routine}` : words));
    this.isHandsOn ||= Boolean(steps?.some(({ action }) => action === 'clickElement'));
    return steps;
  }
}

const tidy = (words: string): string => sealQuotes(withoutCourtesy(words)).replace(/[^\S\n]+/g, ' ');

export function stepsIn(
  words: string,
  plain: PlainSteps,
  { isInLoop = false, mayBeEmpty = false } = {},
): RoutineStep[] | undefined {
  return words.length > LONGEST ? undefined : new Grammar(plain, mayBeEmpty).sequence(tidy(words), isInLoop);
}

/** A request that begins as a loop, whatever it goes on to ask of each row. */
export function loopIn(words: string): { loop: RoutineStep; rows: string; deed: string } | undefined {
  const sealed = words.length > LONGEST ? '' : tidy(words);
  const [tried] = parts(sealed, GO_ON);
  const [, rows, deed] = LOOP.exec(tried ?? sealed) ?? [];
  const query = rows && deed && queryIn(rows);
  if (!query) return undefined;
  return {
    loop: { ...step('forEach', query), onError: tried ? 'continue' : undefined },
    rows: quoted(rows),
    deed: quoted(deed),
  };
}
