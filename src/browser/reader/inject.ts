import { abortable } from '../../lib/async';
import { messageOf, UserError } from '../../core/app/errors';
import type { ReaderScript, SweepOrder } from '../../core/knowledge/reader';
import readerFile from '../../page/reader/main?iife';
import { callScript, type PageScript } from '../page-script';
import { text } from './text';

const READER: PageScript<Record<string, (argument: unknown) => unknown>> = {
  file: readerFile,
  global: 'deckhandReader',
};
const ANSWER_LIMIT_MS = 20_000;
const FRAMES_LIMIT_MS = 1500;
const REFUSED = /cannot (?:access|be scripted)|extensions gallery|permission/i;

/** A page that is frozen, or showing a dialog, never answers. */
async function answerOf<Result>(injection: Promise<Result>, signal: AbortSignal): Promise<Result> {
  const deadline = AbortSignal.timeout(ANSWER_LIMIT_MS);
  try {
    return await abortable(injection, AbortSignal.any([signal, deadline]));
  } catch (error) {
    signal.throwIfAborted();
    if (deadline.aborted) throw new UserError(text.silent(), 'unreadable');
    if (REFUSED.test(messageOf(error))) throw new UserError(text.restricted(), 'restricted');
    throw new UserError(text.failed(), 'unreadable', { cause: error });
  }
}

/** One document of a tab: later calls fail if the tab has moved on, and never reach its next page. */
export interface OpenDocument {
  tabId: number;
  documentId: string;
  url: string;
  isPdf: boolean;
  hasReader: boolean;
  hasFrames: boolean;
  status: number;
  /** It is new and has scripts, which may not have drawn anything yet. */
  mayStillDraw: boolean;
}

export async function openDocument(tabId: number, signal: AbortSignal): Promise<OpenDocument> {
  const injection = chrome.scripting.executeScript({
    target: { tabId },
    injectImmediately: true,
    func: () => ({
      url: location.href,
      isPdf: document.contentType === 'application/pdf',
      hasReader: globalThis.deckhandReader !== undefined,
      hasFrames: window.length > 0,
      status: (performance.getEntriesByType('navigation') as PerformanceNavigationTiming[])[0]?.responseStatus ?? 0,
      mayStillDraw: document.scripts.length > 0 && performance.now() < 5000,
    }),
  });
  const [top] = await answerOf(injection, signal);
  if (!top?.result) throw new UserError(text.failed(), 'unreadable');
  return { tabId, documentId: top.documentId, ...top.result };
}

export async function callReader<Name extends keyof ReaderScript>(
  { tabId, documentId, hasReader }: Pick<OpenDocument, 'tabId' | 'documentId' | 'hasReader'>,
  signal: AbortSignal,
  name: Name,
  argument: string | SweepOrder = '',
): Promise<Awaited<ReturnType<ReaderScript[Name]>>> {
  const target = { tabId, documentIds: [documentId] };
  const result = await answerOf(
    callScript(READER, target, { inject: !hasReader, signal }, name as string, argument),
    signal,
  );
  if (result == null) throw new UserError(text.failed(), 'unreadable');
  return result as Awaited<ReturnType<ReaderScript[Name]>>;
}

export interface ReadFrame {
  documentId: string;
  url: string;
  text: string;
  hasReader: boolean;
}

/** The visible text of each frame that is large enough to be read. A frame that is slow to answer is left out. */
export async function readFrames(tabId: number, mayRead: (url: string) => boolean): Promise<ReadFrame[]> {
  const frames = (await chrome.webNavigation.getAllFrames({ tabId })) ?? [];
  const readings = frames
    .filter(({ frameId, url, documentLifecycle }) => frameId !== 0 && documentLifecycle === 'active' && mayRead(url))
    .map(async ({ documentId, url }) => {
      const injection = chrome.scripting.executeScript({
        target: { tabId, documentIds: [documentId] },
        injectImmediately: true,
        func: () => ({
          text: innerWidth >= 200 && innerHeight >= 100 ? document.body?.innerText.slice(0, 200_000) : '',
          hasReader: globalThis.deckhandReader !== undefined,
        }),
      });
      const [answer] = await abortable(injection, AbortSignal.timeout(FRAMES_LIMIT_MS)).catch(() => []);
      return { documentId, url, text: answer?.result?.text?.trim() ?? '', hasReader: !!answer?.result?.hasReader };
    });
  return (await Promise.all(readings)).filter((frame) => frame.text);
}
