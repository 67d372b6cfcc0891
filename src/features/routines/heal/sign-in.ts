import { matchesPattern } from '../../../lib/address';
import type { ElementSignature } from '../../../core/pages/element';
import { isAction, type Step } from '../../../core/actions/step';
import { isRecorded, partialSignature, targetsOf } from '../targets';
import { kindOf } from './kinds';

/** A way in, a name, "Next" and a box to tick may come before the password. */
const MOST_BEFORE_PASSWORD = 6;
const MOST_OTHER_FIELDS = 2;
const SIGNS_IN =
  /^(?:(?:log|sign)[\s-]?(?:in|on)|anmelden|einloggen|iniciar sesión|acceder|(?:se )?connecter|connexion|zaloguj(?: się)?|войти|вход)$/i;
const IN_MARKUP = /(?:log|sign)[_-]?(?:in|on)(?![a-z])|\bauth\b|current-password/i;
const NAMES_ACCOUNT = /user|login|e-?mail|account|identi/i;

export function elementOf({ input }: Step): ElementSignature | undefined {
  const [target] = targetsOf(input);
  if (target === undefined || isRecorded(target)) return target?.recorded;
  return partialSignature({ name: typeof target === 'string' ? target : (target.text ?? '') });
}

function markupOf(step: Step): string {
  const { name, type, locators: { id, fieldName, autocomplete } = {} } = elementOf(step) ?? {};
  return [name, type, id, fieldName, autocomplete].join(' ');
}

const isPause = (step?: Step): boolean => step?.action === 'askToType';
function onlyPrepares(step?: Step): boolean {
  const clicked = step?.action === 'clickElement' && elementOf(step);
  return clicked ? kindOf(clicked) !== 'press' : step?.action === 'setChecked';
}
const sends = (step?: Step): boolean => isAction(step?.action, 'clickElement', 'pressKey', 'submitForm');

/** Whether these steps, up to the one for the password, do nothing but say who is signing in. */
function leadsTo(password: Step, before: Step[]): boolean {
  const isWayIn = (step: Step): boolean => {
    const { name = '', locators } = elementOf(step) ?? {};
    const page = step.onPage !== password.onPage && password.onPage;
    return SIGNS_IN.test(name.trim()) || Boolean(page && matchesPattern(locators?.href ?? '', page));
  };
  const fits = (step: Step, at: number): boolean => {
    const isLastField = !before.slice(at + 1).some((later) => sends(later) && !onlyPrepares(later));
    if (step.action === 'fillForm') return (isLastField && !step.input.submit) || NAMES_ACCOUNT.test(markupOf(step));
    return onlyPrepares(step) || (sends(step) && (isWayIn(step) || before[at - 1]?.action === 'fillForm'));
  };
  return before.every(fits) && before.filter(({ action }) => action === 'fillForm').length <= MOST_OTHER_FIELDS;
}

/** The first of these steps, as far as they sign in. None if they do anything else, such as set a new password. */
export function signInAmong<Each extends Step>(steps: Each[]): Each[] {
  const at = steps.slice(0, MOST_BEFORE_PASSWORD + 1).findIndex(isPause);
  const password = steps[at];
  if (!password || !/pass|pwd/i.test(markupOf(password)) || /new-password/.test(markupOf(password))) return [];
  const endFrom = (pause: number): number | undefined => {
    const next = steps.findIndex((step, i) => i > pause && !onlyPrepares(step));
    return sends(steps[next]) ? next + 1 : undefined;
  };
  let end = endFrom(at);
  if (!end || !leadsTo(password, steps.slice(0, at))) return [];
  const own = steps.slice(0, end);
  const names = [...own.map((step) => elementOf(step)?.name), ...(elementOf(password)?.peers?.names ?? [])];
  const isSignIn =
    names.some((name = '') => SIGNS_IN.test(name.trim())) ||
    IN_MARKUP.test([password.onPage, ...own.map(markupOf)].join(' '));
  const next = steps[end];
  // A one-time code is the second half of it.
  if (next && isPause(next) && elementOf(next)?.type !== 'password') end = endFrom(end) ?? end + 1;
  return isSignIn ? steps.slice(0, end) : [];
}
