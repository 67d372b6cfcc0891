import type { ActionName } from '../../../core/actions/action';
import { UserError } from '../../../core/app/errors';
import { siteNameOf } from '../../../lib/site';
import type { Step } from '../../../core/actions/step';
import { namesIn, type TabQuery } from '../../../core/tabs/tab-query';
import { wordsOf } from '../../../lib/words';
import type { Lexicon } from '../../lexicons/lexicon';
import { tabsMeant } from '../../tabs/tab-set';
import { Phrase } from '../../words/phrase';
import { answering, type Request } from '../request';
import { text } from '../text';
import type { Offer } from './offers';
import type { ActionDraft } from './schema';

/** These are handed the user's own words, whatever a model made of them. */
const TAKES_THE_REQUEST: Partial<Record<ActionDraft['action'], string>> = {
  explore: 'goal',
  askPage: 'question',
  useApp: 'request',
};

/** One step that makes no sense spoils the plan: the rest, run without it, would do something else. */
export function stepOf(
  { action, verb: _, ...fields }: ActionDraft,
  offer: Offer,
  request: Request,
  isAlone: boolean,
): Step {
  if (action === 'answer') return answering(request.words, request);
  const own = isAlone && TAKES_THE_REQUEST[action];
  const input = offer.plan.toInput(own ? { ...fields, [own]: request.words } : fields, {
    tabs: (words) => tabsMeant(words, request.scene.arrangement, request.scene.afterList),
  });
  if (!offer.input.safeParse(input).success) throw new UserError(text.notUnderstood(), 'not-understood');
  return { action: action as ActionName, input: input as Step['input'] };
}

/** Whether each value of a step, and the reach of its set of tabs, is to be found in the user's words. */
export function isCopied(
  { action, input }: Step,
  draft: ActionDraft,
  offer: Offer,
  usersWords: string,
  { sets }: Lexicon,
): boolean {
  const stem = (word: string): string => word.slice(0, 5).replace(/s$/, '');
  const known = new Set(wordsOf(usersWords).map(stem));
  const isKnown = (value: string): boolean => wordsOf(value).every((word) => known.has(stem(word)));
  const copied = Object.keys(offer.plan.fields).filter(
    (field) => !/^(?:tabs|url)$/.test(field) && !offer.plan.choices?.[field],
  );
  if (!copied.every((field) => isKnown(draft[field] ?? ''))) return false;
  const { url } = input;
  if (typeof url === 'string' && !isKnown(siteNameOf(url)) && !isKnown(url.replace(/^https?:\/\/(www\.)?/, '')))
    return false;

  const tabs = input.tabs as TabQuery | undefined;
  if (!tabs) return true;
  const words = Phrase.of(usersWords);
  if (words.has(sets.except) && !tabs.except) return false;
  if (tabs.except && !words.has(`${sets.except}, ${sets.which.others}`)) return false;
  if (tabs.which === 'all' && !tabs.except) return action !== 'closeTab' || words.has(sets.all);
  return [tabs, ...(tabs.except ?? [])].flatMap(namesIn).every(isKnown);
}
