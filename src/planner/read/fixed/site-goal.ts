import { type SiteGoal, siteGoal } from '../../../core/pages/site-goal';
import { parts, unseal } from '../../words/sealed';
import { instructionsOf } from './instructions';

const CHANGE = '(?:change|set|update)';

/**
 * The plainest wordings of work on a record. Any other needs a model, and this list does not grow.
 */
export function siteGoalIn(words: string): SiteGoal | undefined {
  const [first, ...others] = instructionsOf(words);
  if (!first || others.length > 0 || first.condition) return undefined;
  const groups = (pattern: string): string[] => parts(first.clause, pattern).map((group) => unseal(group ?? ''));
  const record = (phrase: string): { name: string; noun: string } => {
    const [, kind, title] = /^(?:the )?(\p{Ll}+) "(.+)"$/u.exec(phrase) ?? [];
    if (kind && title) return { name: title, noun: kind };
    const [name, noun = ''] = parts(phrase, String.raw`the (.+) (\p{Ll}+)`);
    return name ? { name, noun: noun === 'one' ? '' : noun } : { name: phrase.replace(/^the /i, ''), noun: '' };
  };

  const [owner, owned, value] = groups(`${CHANGE} (.+?)['’]s (.+?) to (.+)`);
  const [field = owned, holder = owner, given = value] = groups(`${CHANGE} the (.+?) of (.+?) to (.+)`);
  if (field && holder && given)
    return siteGoal({ kind: 'change', ...record(holder), values: [{ field, value: given }] });
  const [old, renamed] = groups('rename (.+?) to (.+)');
  if (old)
    return siteGoal({ kind: 'change', verb: 'rename', ...record(old), values: [{ field: 'name', value: renamed }] });
  const [noun, name] = groups(String.raw`(?:create|add|make) an? (?:new )?(\p{L}+) (?:called|named|titled) ([^,]+)`);
  if (noun) return siteGoal({ kind: 'create', noun, values: [{ field: 'name', value: name }] });
  const [asked, fact] = groups(String.raw`what(?:['’]s| is) (.+?)['’]s ([^?]+)\??`);
  if (asked) return siteGoal({ kind: 'ask', ...record(asked), about: fact });
  const isOneName =
    first.object !== '' &&
    parts(first.object, String.raw`.*(?:,|\b(?:to|in|on|for|from|with|as|and|all|every)\b).*()`).length === 0;
  if (!isOneName || !/^(?:open|errand|dismiss)$/.test(first.act)) return undefined;
  return siteGoal({
    kind: first.act === 'open' ? 'go' : 'act',
    verb: first.verb,
    ...record(unseal(first.object, /^(?:the )?\p{Ll}+ \P{L}+$/u.test(first.object) ? '"' : '')),
  });
}
