import { wordsOf } from '../../../lib/words';
import { isSameKind } from '../../lexicons/synonyms';
import { isHinted } from '../../page/controls';
import { destroysUnasked } from '../../page/records';
import { frontOf, isPressable, labelOf } from '../../page/regions';
import { holdsTerms } from '../../page/rows';
import { signpostsOf } from '../../page/signposts';
import { innermost, isShown, type Part, subtree } from '../../page/tree';
import { Phrase } from '../../words/phrase';
import { press } from './deeds';
import { namesKind, type Pursuit } from './pursuit';
import { goToRecord } from './reach';
import { text } from './text';
import { revealControl } from './verbs';

/** To delete "her comment on the leak issue" is not to delete the issue, on a site that keeps no list of comments. */
export function destroysAPart(pursuit: Pursuit): boolean {
  const { noun, name, verb, kind, many } = pursuit.goal;
  if (kind !== 'act' || many || !name || !destroysUnasked(verb, []) || !/^\p{Ll}+$/u.test(noun)) return false;
  if (!pursuit.said(noun) || pursuit.hasSectionFor(noun)) return false;
  const last = wordsOf(name).at(-1) ?? '';
  const isOfAnotherKind = [...signpostsOf(pursuit.page).values()].some(
    ({ name: section }) => /s$/.test(section) && (namesKind(section, last) || isSameKind(last, section)),
  );
  const isRemark = Phrase.of(pursuit.exploration.goal).has('(comment|reply) (on|under|to)');
  return (isOfAnotherKind && !isSameKind(noun, last)) || (isRemark && /^(?:comment|reply)$/.test(noun));
}

/** Opens the record, and deletes the one block of that kind which has the request's names. */
export async function destroyPart(pursuit: Pursuit): Promise<boolean> {
  const { noun, name, verb, unread } = pursuit.goal;
  const [, own = name, kind = ''] = /^(.+) (\p{Ll}+)$/u.exec(name) ?? [];
  const endsInKind = kind !== '' && (pursuit.hasSectionFor(kind) || (await pursuit.isAbout(kind)));
  const title = await goToRecord(pursuit, endsInKind ? { name: own, noun: kind } : { name, noun: '' });
  if (!title) return false;
  const names = unread.flatMap((run) => run.match(/\p{Lu}\p{Ll}+/gu) ?? []).filter((word) => !holdsTerms(verb, word));
  const deletes = (part: Part): boolean => isPressable(part) && destroysUnasked(labelOf(part), []);
  const blocks = frontOf(pursuit.page).filter(
    (part) => isShown(part) && isHinted(part, new RegExp(`^${noun}$`)) && subtree(part).some(deletes),
  );
  const [block, ...rivals] = innermost(blocks.filter((part) => names.every((each) => holdsTerms(part.text, each))));
  const control = block && rivals.length === 0 && (await revealControl(pursuit, [verb], subtree(block), block));
  if (control) return press(pursuit, control, [verb]);
  return pursuit.miss(text.noWayTo({ name: title, words: `${verb} ${noun}` }), 'cannot-honour') ?? false;
}
