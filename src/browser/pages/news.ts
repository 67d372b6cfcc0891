import type { Notices, ShownMessage } from '../../core/pages/page-engine';
import type { Change, SiteMessage } from '../../core/pages/pages';

/** For a message whose markup gives no tone, such as a bare `role="alert"`. */
const SOUNDS_WRONG =
  /(?<!\b(?:no|0|without) )\b(?:errors?|failed|invalid|incorrect|wrong|denied|declined|unable to|could(?: not|n['’]t)|is required|must (?:be|not)|already (?:exists|taken|in use)|not (?:be )?(?:saved|sent|allowed|valid)|try again|fehler|fehlgeschlagen|ungültig|erreur|invalide|inválid|nieprawidłow)|échec|błąd|nie udało|ошибк|не удалось/i;
const QUOTED = /["“«„][^"”»“]*["”»“]/g;

export function toSiteMessage({ text, tone, isInForm, isAnnounced }: ShownMessage): SiteMessage {
  const isError = tone ? tone === 'error' : SOUNDS_WRONG.test(text.replace(QUOTED, ''));
  return {
    text,
    isError,
    ...(tone === 'warning' && { isWarning: true }),
    ...(isError && isInForm && { isInForm }),
    ...(!tone && !isError && !isAnnounced && { mayBeHint: true }),
  };
}

/** A second toast with the same words is news, and a warning that only counts down is not. */
function added(before: ShownMessage[], after: ShownMessage[]): ShownMessage[] {
  const keyOf = ({ text, tone }: ShownMessage): string => (tone === 'error' ? text.replace(/\d+/g, '0') : text);
  const standing = Map.groupBy(before, keyOf);
  return after.filter((message) => !standing.get(keyOf(message))?.pop());
}

type News = Pick<Change, 'heading' | 'formCameBack' | 'confirmation'> & { messages: SiteMessage[] };

/** What a document says after an act that it did not say before. `awaited` is a question that an earlier act raised. */
export function newsIn(before: Notices, after: Notices, isDirectAnswer: boolean, awaited?: string): News {
  const formCameBack = isDirectAnswer && after.filledForms.some((form) => before.filledForms.includes(form));
  const fresh = added(before.messages, after.messages);
  const saysSuccess = fresh.some(({ tone }) => tone === 'success');
  // A form that is sent twice with one mistake comes back with the same words.
  const hasSameFields = isDirectAnswer && after.fields.join() === before.fields.join();
  const repeats = (formCameBack || hasSameFields) && !saysSuccess;
  const shown = after.messages.filter(
    (message) =>
      fresh.includes(message) ||
      (repeats && (message.isInForm || after.invalid.length > 0) && message.tone === 'error'),
  );
  const marked = after.invalid
    .filter(({ key }) => before.fields.includes(key) && (repeats || !before.invalid.some((old) => old.key === key)))
    // A form that is cleared after it was sent may mark its empty fields.
    .filter(({ isEmpty }) => !isEmpty || !saysSuccess)
    .map(({ text }) => ({ text, isError: true, isInForm: true }));
  const unrepeated = shown.filter(({ text }) => !marked.some((field) => field.text.endsWith(`: ${text}`)));
  return {
    messages: [...unrepeated.map(toSiteMessage), ...marked],
    heading: after.heading,
    formCameBack,
    confirmation: after.confirmations.find((asked) => asked === awaited || !before.confirmations.includes(asked)),
  };
}
