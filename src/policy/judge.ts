import { hostOf, isOnSite } from '../lib/address';
import type { PageElement } from '../core/pages/element';
import type { Comprehension } from '../core/models/comprehension';
import type { Intent } from '../core/actions/intent';
import { siteOf } from '../lib/site';
import { tabLine } from '../wording/tabs';
import { truncate } from '../lib/text';
import { wordsOf } from '../lib/words';
import type { Consequence } from './acts';
import { consequenceOfVisit } from './address';
import { isBeyondDoubt } from './certain';
import { consequenceOf } from './consequence';
import { isInUsersWords, sourcesCarried } from './data-flow';
import { detailsOf, type OnPage } from './details';
import type { Facts, Verdict } from './facts';
import { sendsUnread } from './language';
import { HANDS_IN, LOOKS_UP } from './lexicon';
import { isWorthHearing, kindMeant } from './meaning';
import { pressOf } from './press';
import { text } from './text';

/** From this many tabs on, a close shows its list first. */
const LARGE_CLOSE = 10;

type Question = Extract<Verdict, { kind: 'ask' }>;

const ask = (key: string, question: string, details: string[], standing?: Question['standing']): Question => ({
  kind: 'ask',
  key,
  question,
  details,
  standing,
});

/** A frame with no address of its own, such as `about:srcdoc`, belongs to its page. */
const placeOf = (element: PageElement | undefined, { pageUrl }: Facts): string =>
  element && siteOf(element.frameUrl) ? element.frameUrl : pageUrl;

function addressesTouched(intent: Intent): string[] {
  if (intent.kind === 'visit') return [intent.url];
  if (intent.kind === 'call') return [intent.to];
  if (!('element' in intent) || !intent.element) return [];
  const { frameUrl, locators, form } = intent.element;
  return [frameUrl, ...(intent.kind === 'activate' ? [locators.href ?? '', form?.submits ? form.action : ''] : [])];
}

function carrying(payload: string, destination: string, facts: Facts): Question[] {
  const sources = sourcesCarried(payload, destination, facts).join(', ');
  const site = siteOf(destination) || destination;
  if (!sources) return [];
  const consequence = `carry from ${sources}`;
  return [ask(`${consequence}@${site}`, text.carry({ sources, site }), [payload], { site, consequence })];
}

/** A model that hands in a form which the request never spoke of may be obeying the page. */
function isUnaskedSubmit(intent: OnPage, facts: Facts): boolean {
  const { element } = intent;
  const form = element?.form;
  if (facts.stepsAreUsersOwn || !form || form.method.toLowerCase() !== 'post') return false;
  const submits =
    intent.kind === 'enter' ? intent.submits : intent.kind === 'key' ? /enter/i.test(intent.key) : form.submits;
  const button = (form.submits ? element.name : form.submitName) ?? '';
  if (!submits || (button && isInUsersWords(button, facts.request))) return false;
  return (
    !HANDS_IN.isIn(facts.request) &&
    !(LOOKS_UP.isIn(button) && (LOOKS_UP.isIn(facts.request) || facts.typed.length > 0))
  );
}

const byRules = (intent: Intent, { pageUrl, typed }: Facts, isUnasked?: boolean): Consequence | undefined =>
  consequenceOf(intent, { pageUrl, hasTyped: typed.length > 0, isUnasked });

/**
 * What is beyond doubt asks, and the classifier adds to that. Where it cannot read, all the rules stand in for it. The
 * rules name the act in either case, since a stored approval bears that name.
 */
function consequenceAskedAbout(intent: Intent, facts: Facts, isUnasked: boolean): Consequence | undefined {
  const { meant } = facts;
  const ruled = byRules(intent, facts, isUnasked);
  if (meant === undefined) return ruled;
  if (meant !== 'harmless') return ruled ?? meant;
  return isUnasked ? ruled : undefined;
}

function onPage(intent: OnPage, facts: Facts): Question[] {
  const { element } = intent;
  const place = placeOf(element, facts);
  const site = siteOf(place) || hostOf(place) || place;
  const isFreeText =
    intent.kind === 'enter' && !intent.element.state.options && intent.element.state.checked === undefined;
  const flows = isFreeText ? carrying(intent.value, place, facts) : [];
  const isUnasked = isUnaskedSubmit(intent, facts);
  const press = pressOf(intent);
  const isUnread = press !== undefined && sendsUnread(press);
  const consequence = consequenceAskedAbout(intent, facts, isUnasked) ?? (isUnasked || isUnread ? 'submit' : undefined);
  if (!consequence) return flows;
  const control = truncate(element?.name || (intent.kind === 'key' ? intent.key : (element?.role ?? '')), 80);
  // Counters and prices change from day to day; the control stays the same one.
  const target = `${site}:${wordsOf(control)
    .filter((word) => !/^\d+$/.test(word))
    .join(' ')}`;
  const question = text[consequence === 'submit' && isUnread ? 'unread' : consequence]({ control, site });
  const asked = ask(`${consequence}@${target}`, question, detailsOf(intent, site, facts.typed), { site, consequence });
  return [...flows, isUnasked ? { ...asked, plainKey: `submit@${target}` } : asked];
}

function visiting(url: string, facts: Facts): Question[] {
  const site = siteOf(url);
  const isSuggested =
    !facts.stepsAreUsersOwn && facts.readings.length > 0 && !isInUsersWords(url.replace(/^https?/, ''), facts.request);
  if (!isSuggested) return [];
  const consequence = consequenceOfVisit(url);
  const acts = consequence
    ? [ask(`${consequence}@${site}:${url}`, text[consequence]({ control: truncate(url, 80), site }), [url])]
    : [];
  return [...carrying(url, url, facts), ...acts];
}

function questionsFor(intent: Intent, facts: Facts): Question[] {
  const site = siteOf(facts.pageUrl) || facts.pageUrl;
  switch (intent.kind) {
    case 'visit':
      return visiting(intent.url, facts);
    case 'close': {
      const { tabs, byMeaning } = intent;
      const isLarge = tabs.length >= LARGE_CLOSE;
      return isLarge || byMeaning ? [ask('close', text.close({ count: tabs.length }), tabs.map(tabLine))] : [];
    }
    case 'rows':
      return [
        ask(
          `${intent.byModel ? 'listed' : 'rows'}@${site} ${intent.task}`,
          text.rows({ count: intent.rows.length, task: intent.task }),
          intent.rows,
        ),
      ];
    case 'dialog':
      return [
        ask(`dialog@${site}:${wordsOf(intent.message).slice(0, 12).join(' ')}`, text.dialog({ site }), [
          intent.message,
        ]),
      ];
    case 'evaluate':
      return [ask(`evaluate@${site}:${intent.code}`, text.evaluate({ site }), [intent.code])];
    case 'remember':
      return facts.stepsAreUsersOwn || isInUsersWords(intent.text, facts.request)
        ? []
        : [ask('remember', text.remember(), [intent.text])];
    case 'call': {
      const { to, name, payload, writes } = intent;
      if (!writes) return carrying(payload, to, facts);
      return [ask(`call@${siteOf(to)}:${name}`, text.call({ name: truncate(name, 80), site: hostOf(to) }), [payload])];
    }
    default:
      return onPage(intent, facts);
  }
}

/** Every verdict must be met before the act; none means that it may go ahead. */
export function judge(intent: Intent, facts: Facts): Verdict[] {
  const blocked = addressesTouched(intent).find((url) =>
    facts.settings.blockedSites.some((site) => isOnSite(url, site)),
  );
  return blocked ? [{ kind: 'deny', reason: text.blocked({ site: hostOf(blocked) }) }] : questionsFor(intent, facts);
}

/** As `judge`. The classifier is not consulted about what is beyond doubt, so nothing on a page can talk that away. */
export async function judgeWithMeaning(
  intent: Intent,
  facts: Facts,
  classifier: Pick<Comprehension, 'weighControl'>,
  signal?: AbortSignal,
): Promise<Verdict[]> {
  const isOpen = byRules(intent, facts) ? !isBeyondDoubt(intent) : isWorthHearing(intent);
  return judge(intent, { ...facts, meant: isOpen ? await kindMeant(intent, classifier, signal) : undefined });
}
