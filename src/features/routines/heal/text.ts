import type { ElementSignature } from '../../../core/pages/element';
import { catalogue, truncate } from '../../../lib/text';

export const text = catalogue('routineHealing', {
  looking: 'Looking for {element}',
  named: '“{name}”',
  namedIn: '“{name}” in “{context}”',
  unnamed: 'an element with no name',
  notFound: '{element} is not on this page, so nothing was done. Open the right page or edit the routine, then retry.',
  nearest: 'The nearest are: {elements}.',
  which: 'This routine cannot find {element}. Which element should it use?',
  point: 'Let me point at it',
  giveUp: 'None: end the run',
  pointing: 'Click the element on the page. Your click only picks it.',
  confirm: 'The page has changed, and this step cannot be taken back. Use {now} in place of {was}?',
  allow: 'Allow',
  deny: 'Deny',
  declined: 'You said no, so the step was not run and the routine was not changed.',
  otherAccount:
    'You are signed in already, but the page does not show “{account}”. Go on in the account that is signed in?',
  signedIn: 'Skipped: you are signed in already.',
  healed: 'The page has changed: this routine now uses {now} in place of {was}.',
});

export function describeElement({ name, context, locators }: ElementSignature, selector?: string): string {
  const label = name || selector || locators.placeholder || locators.testId || locators.id;
  if (!label) return text.unnamed();
  const shown = { name: truncate(label, 80), context: truncate(context ?? '', 60) };
  return context && context !== name ? text.namedIn(shown) : text.named(shown);
}
