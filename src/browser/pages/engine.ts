import { elementName } from '../../wording/elements';
import type { PageElement } from '../../core/pages/element';
import { messageOf, UserError } from '../../core/app/errors';
import type { EngineAnswer, EngineCall, EngineScript, PageEngine, Refusal } from '../../core/pages/page-engine';
import engineFile from '../../page/engine?iife';
import { callScript, type PageScript } from '../page-script';
import { patiently } from './patience';
import { text } from './text';

/** One frame of a tab, and how long to wait for it. */
export interface Frame {
  tabId: number;
  frameId: number;
  signal: AbortSignal;
  limitMs?: number;
  /** The element that the call is about: it is named in a refusal, and must still be on the same page. */
  about?: PageElement;
}

export const TOP = 0;

export const frameOf = (about: PageElement, tabId: number, signal: AbortSignal): Frame => ({
  tabId,
  frameId: about.frameId,
  signal,
  about,
});

function refusalError({ reason, detail = '' }: Refusal, about?: PageElement): UserError {
  const name = about ? elementName(about) : text.thePage();
  return new UserError(text[reason]({ name, detail }), reason === 'gone' ? 'not-found' : reason);
}

function injectionError(error: unknown, { frameId, about }: Frame): UserError {
  const problem = messageOf(error);
  if (/No tab with id/i.test(problem)) return new UserError(text.tabClosed(), 'tab-closed');
  if (frameId !== TOP || /frame.* removed|No frame/i.test(problem)) return refusalError({ reason: 'gone' }, about);
  if (/error page/i.test(problem)) return new UserError(text.errorPage(), 'load-failed');
  if (/cannot access|cannot be scripted/i.test(problem)) return new UserError(text.restricted(), 'restricted');
  return new UserError(text.failed({ problem }));
}

const ENGINE: PageScript<EngineScript> = { file: engineFile, global: 'deckhandEngine' };

async function deliver({ tabId, frameId }: Frame, calls: EngineCall[]): Promise<string[] | undefined> {
  const ask = (inject: boolean): Promise<string[] | undefined> =>
    callScript(ENGINE, { tabId, frameIds: [frameId] }, { inject }, 'call', calls);
  return (await ask(false)) ?? ask(true);
}

/** The trip to a frame costs more than most calls, so those that are made together share one. */
const boarding = new Map<string, { calls: EngineCall[]; answers: ReturnType<typeof deliver> }>();

async function send(frame: Frame, method: keyof PageEngine, args: unknown[]): Promise<EngineAnswer> {
  const { tabId, frameId, about, signal } = frame;
  signal.throwIfAborted();
  const key = `${tabId} ${frameId}`;
  let trip = boarding.get(key);
  if (!trip) {
    const calls: EngineCall[] = [];
    const answers = Promise.resolve().then(() => {
      boarding.delete(key);
      return deliver(frame, calls);
    });
    boarding.set(key, (trip = { calls, answers }));
  }
  const { calls, answers } = trip;
  // A child frame never reuses a number, so only the top one can mistake a new page's element for an old one.
  const position = calls.push([method, JSON.stringify(args), about?.frameId === TOP ? about.pageId : null]) - 1;
  const answer = (await answers)?.[position];
  return answer ? (JSON.parse(answer) as EngineAnswer) : { refusal: { reason: 'gone' } };
}

/** Calls a method of a frame's engine, injecting the engine first where it is not yet. */
export async function callEngine<Method extends keyof PageEngine>(
  frame: Frame,
  method: Method,
  ...args: Parameters<PageEngine[Method]>
): Promise<ReturnType<PageEngine[Method]>> {
  const sent = send(frame, method, args).catch((error: unknown) => Promise.reject(injectionError(error, frame)));
  const { value, refusal, error } = await patiently(sent, frame.tabId, frame.signal, frame.limitMs);
  if (refusal) throw refusalError(refusal, frame.about);
  if (error) throw new UserError(text.failed({ problem: error }));
  return value as ReturnType<PageEngine[Method]>;
}
