import type { Outcome } from '../../core/actions/action';
import { UserError } from '../../core/app/errors';
import type { Change, SentRequest, SiteMessage } from '../../core/pages/pages';
import { catalogue, truncate } from '../../lib/text';

const text = catalogue('pageEvidence', {
  refusedRequest: 'The site refused this: it answered {request} with status {status}.',
  failedRequest: 'This may not have reached the site: {request} got no answer.',
  refusedForm: 'The site did not accept this.',
  says: 'The site says: “{words}”',
  accepted: 'The site accepted {request} with status {status}.',
  loaded: 'The site answered with a new page.',
  waiting: 'The site is still waiting for an answer to “{question}”',
  cameBack: 'The form came back as it was, with no word from the site.',
  unanswered: 'The site has not answered yet.',
  silent: 'The site gave no sign that it took this.',
});

const LONGEST_QUOTE = 300;
/** The line dropped, or a gateway gave up waiting: the site may have saved it all the same. */
const UNANSWERED = [0, 502, 504];
const UNDER_WAY = /(?:…|\.\.\.)$/;

/** One act, as far as judging it goes. */
export interface Act {
  change?: Change;
  /** It was meant to send a form. */
  submits?: boolean;
  /** It only typed. A page may look up or check each keystroke, and be told no. */
  types?: boolean;
}

const isFailure = (status: number): boolean => status === 0 || status >= 400;
const nameOf = ({ method, path }: SentRequest): string => `${method} ${truncate(path, 80)}`;
const errorsIn = ({ messages = [] }: Change): SiteMessage[] => messages.filter(({ isError }) => isError);
/** A plain box is news only on the page that answers a form. */
const goodNewsIn = ({ messages = [], sent = [], pageStatus }: Change): SiteMessage[] =>
  messages
    .filter(({ mayBeHint }) => !mayBeHint || (sent.length > 0 && pageStatus !== undefined))
    .filter(({ text: words, isError, isWarning }) => !isError && !isWarning && !UNDER_WAY.test(words));

function quote(messages: { text: string }[]): string {
  const words = [...new Set(messages.map((message) => message.text))].join(' ');
  return words && text.says({ words: truncate(words, LONGEST_QUOTE) });
}

/** A request that was tried again, as after a new token, is judged by its last try. */
function requestFailure(change: Change): string | undefined {
  const { sent = [], pageStatus, heading } = change;
  const failed = [...new Map(sent.map((request) => [nameOf(request), request])).values()].find(({ status }) =>
    isFailure(status),
  );
  if (!failed) return undefined;
  const errors = errorsIn(change);
  const words = errors.length === 0 && heading && pageStatus === failed.status ? [{ text: heading }] : errors;
  const say = failed.status === 0 ? text.failedRequest : text.refusedRequest;
  return `${say({ request: nameOf(failed), status: failed.status })} ${quote(words)}`.trim();
}

function formFailure(change: Change, submits = false): string | undefined {
  const { sent = [], pageStatus = 200, heading = '', confirmation } = change;
  const errors = errorsIn(change);
  // A confirmation warns in red, and the page after a success may have troubles of its own.
  const isAboutTheAct = !confirmation && (errors.some(({ isInForm }) => isInForm) || goodNewsIn(change).length === 0);
  const hasSent = sent.length > 0 || (submits && change.pageStatus === undefined);
  if (hasSent && errors.length > 0 && isAboutTheAct) return `${text.refusedForm()} ${quote(errors)}`;
  return submits && pageStatus >= 500 ? `${text.refusedForm()} ${quote([{ text: heading }])}`.trim() : undefined;
}

/** The status of the act's own request outweighs whatever the page shows. */
export function throwIfRefused({ change, submits, types }: Act): void {
  const failure = change && !types && (requestFailure(change) ?? formFailure(change, submits));
  if (!failure) return;
  throw new UserError(
    failure,
    change.sent?.some(({ status }) => UNANSWERED.includes(status)) ? 'no-answer' : 'refused',
  );
}

/** What speaks for or against an act that was not refused. One that is `consequential` needs something for it. */
export function weigh(
  { change, submits, types }: Act,
  consequential: boolean,
): Pick<Outcome, 'evidence' | 'doubt' | 'awaitsConfirmation'> {
  if (!change) return {};
  const { sent = [], pageStatus, confirmation } = change;
  if (confirmation) return { doubt: text.waiting({ question: confirmation }), awaitsConfirmation: true };
  if (types) return { doubt: requestFailure(change) };
  const commits = submits || consequential;
  const errors = errorsIn(change);
  const isOnlyAVisit = pageStatus !== undefined && sent.length === 0 && !commits;
  if (isOnlyAVisit) return {};
  if (errors.length > 0) return { doubt: quote(errors) };
  if (change.isUnanswered) return commits ? { doubt: text.unanswered() } : {};

  const accepted = sent.find(({ status }) => !isFailure(status));
  const said = accepted || !change.hadFailedRead ? quote(goodNewsIn(change)) : '';
  if (said) return { evidence: said };
  const warnings = change.messages?.filter(({ isWarning }) => isWarning) ?? [];
  if (warnings.length > 0 && (commits || accepted)) return { doubt: quote(warnings) };
  if (change.formCameBack) return { doubt: text.cameBack() };
  if (accepted) return { evidence: text.accepted({ request: nameOf(accepted), status: accepted.status }) };
  if (submits && pageStatus !== undefined && !isFailure(pageStatus)) return { evidence: text.loaded() };
  return commits ? { doubt: text.silent() } : {};
}
