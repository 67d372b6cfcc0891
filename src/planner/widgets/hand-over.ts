import { UserError } from '../../core/app/errors';
import type { Exploration } from './exploration';
import { isEmpty, isHinted, isOn, isSecret, isTextField } from '../page/controls';
import { nameOf } from '../page/names';
import { type Page, shownParts } from '../page/tree';
import { text } from './text';

const HUMAN_CHECK = /captcha|not a robot|(verify|confirm|prove) (that )?you(’re|'re| are) (a )?human/i;
const CODE = /one[- ]time|(verification|security|authentication|sms) code|\b(2fa|otp)\b/i;

/** What a page wants that only the user can give, as the words to ask with. */
export function gateOf(page: Page): string | undefined {
  const parts = shownParts(page);
  const isHumanCheck = parts.some((part) => {
    if (part.tag === 'iframe') return HUMAN_CHECK.test(part.attributes.title ?? '') && (part.box?.height ?? 0) > 70;
    if (!part.control || part.tag === 'a') return false;
    return (HUMAN_CHECK.test(nameOf(part)) || isHinted(part, /captcha/)) && isEmpty(part) && !isOn(part);
  });
  if (isHumanCheck) return text.handOverCaptcha();
  const unfilled = parts.filter((part) => isTextField(part) && isEmpty(part));
  if (unfilled.some((field) => field.attributes.type === 'password')) return text.handOverLogin();
  return unfilled.some((field) => isSecret(field) || CODE.test(nameOf(field))) ? text.handOverCode() : undefined;
}

/** Waits while the user does it in the tab. */
export async function handOver(exploration: Exploration, request: string): Promise<void> {
  const choices = [
    { id: 'continue', label: text.resume() },
    { id: 'stop', label: text.stop() },
  ];
  if ((await exploration.context.ask({ kind: 'handover', text: request, choices })) !== 'continue')
    throw new UserError(text.stopped(), 'denied');
  await exploration.look();
}

/** Resolves with whether there was a gate to pass. */
export async function passGate(exploration: Exploration): Promise<boolean> {
  const gate = gateOf(exploration.page);
  if (gate) await handOver(exploration, gate);
  return Boolean(gate);
}
