import type { RunContext } from '../../../core/actions/action';
import { matchesPattern, originOf } from '../../../lib/address';
import { delay } from '../../../lib/async';
import { holdsWords } from '../../../lib/words';
import { UserError } from '../../../core/app/errors';
import type { PageElement } from '../../../core/pages/element';
import type { Needless } from '../../../core/app/feature';
import type { StepRecord } from '../../../core/runs/run';
import type { Step } from '../../../core/actions/step';
import { readTag } from '../replay';
import { matchRecorded } from './match';
import { elementOf, signInAmong } from './sign-in';
import { text } from './text';

const WAIT_LIMIT_MS = 5000;
/** An app may draw its shell, and only then find that nobody is signed in. */
const STEADY_MS = 600;
const POLL_MS = 60;
/** It may be in a menu that is closed. */
const WAY_OUT = ['logout', 'log_out', 'log-out', 'signout', 'sign_out', 'sign-out']
  .flatMap((word) => ['href', 'action', 'data-url'].map((attribute) => `[${attribute}*="${word}" i]`))
  .join();

function isAmong(step: Step | undefined, elements: PageElement[]): boolean {
  const element = step && elementOf(step);
  return Boolean(element && matchRecorded(element, elements).found);
}

/** Signed in means that the way in is gone, and that something else shows it: the form's absence alone may be a fault. */
async function isSignedIn(first: Step, next: Step | undefined, context: RunContext): Promise<boolean> {
  const { services, signal } = context;
  const started = Date.now();
  for (let since = started; Date.now() - started < WAIT_LIMIT_MS; await delay(POLL_MS, signal)) {
    const tab = await context.tab();
    const { elements, url } = await services.pages.index(tab.id, signal);
    if (isAmong(first, elements) || elements.some(({ type, visible }) => type === 'password' && visible)) return false;
    const { onPage = url } = first;
    const wasSentOn =
      !matchesPattern(url, onPage) && originOf(url) === originOf((next?.onPage ?? onPage).replace(/\*.*/s, ''));
    const isShown =
      wasSentOn || isAmong(next, elements) || (await services.pages.select(tab.id, WAY_OUT, signal)).length > 0;
    if (!isShown) since = Date.now();
    else if (Date.now() - since >= STEADY_MS) return true;
  }
  return false;
}

/** A sign-in ends on the page that was asked for, but a site may send a user who needs none to its front page. */
function addressAfter(earlier: Step[], { onPage = '' }: Step): string | undefined {
  const opened = earlier.findLast(({ input }) => typeof input.url === 'string')?.input.url as string | undefined;
  const asked = opened && URL.canParse(opened) ? [...new URL(opened).searchParams.values()] : [];
  const addresses = asked.flatMap((value) => (/^\/|^https?:/.test(value) && URL.parse(value, opened)?.href) || []);
  const fixed = onPage.replace(/\*$/, '');
  return addresses.find((url) => matchesPattern(url, onPage)) ?? (fixed.includes('*') ? undefined : fixed);
}

/** A run that was given another account than the recorded one must not act as whoever is signed in. */
async function checkAccount(steps: StepRecord[], context: RunContext): Promise<void> {
  const { services, signal } = context;
  const routine = await services.routines.find(readTag(steps[0]?.tag)?.routineId ?? '').catch(() => undefined);
  const recorded = JSON.stringify([routine?.parameters, routine?.steps]);
  const account = steps
    .flatMap(({ action, input }) => (action === 'fillForm' ? (input.fields as { value: string }[]) : []))
    .find(({ value }) => !recorded.includes(JSON.stringify(value)))?.value;
  if (!routine || !account) return;
  const { elements, title } = await services.pages.index((await context.tab()).id, signal);
  if ([title, ...elements.map(({ name }) => name)].some((shown) => holdsWords(shown, account))) return;
  const choices = [
    { id: 'allow', label: text.allow() },
    { id: 'deny', label: text.deny() },
  ];
  if ((await context.ask({ kind: 'approval', text: text.otherAccount({ account }), choices })) !== 'allow')
    throw new UserError(text.declined(), 'denied');
}

/** A routine's sign-in that begins with this step, if the user is signed in already. */
export async function needlessSignIn(step: StepRecord, context: RunContext): Promise<Needless | undefined> {
  if (!step.tag) return undefined;
  const all = context.run.steps.filter(({ parentId }) => !parentId);
  const at = all.indexOf(step);
  const steps = signInAmong(all.slice(at));
  const next = all[at + steps.length];
  // Whatever is wrong with the tab, the step itself will say.
  if (!steps[0] || !(await isSignedIn(steps[0], next, context).catch(() => false))) return undefined;
  await checkAccount(steps, context);
  const isElsewhere = next?.onPage && !matchesPattern((await context.tab()).url, next.onPage);
  const url = isElsewhere && addressAfter(all.slice(0, at), next);
  return { steps, reason: text.signedIn(), instead: url ? [{ action: 'navigateTo', input: { url } }] : [] };
}
