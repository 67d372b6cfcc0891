import type { z } from 'zod';
import type { InputOf } from '../../core/actions/action';
import type { Target } from '../../core/pages/element';
import { UserError } from '../../core/app/errors';
import type { runInBrowser } from '../../core/endpoints/browser-methods';
import type { BrowserArguments } from './arguments';

export type ToolStep = NonNullable<z.input<typeof runInBrowser.input>['steps']>[number];
export type PageAction = Exclude<BrowserArguments['action'], 'start' | 'stop' | 'pages'>;

export interface StepPlace {
  tabId?: number;
  /** The document that the last snapshot was of, so that its refs are refused on any other. */
  documentId?: string;
}

function required<Name extends keyof BrowserArguments>(
  input: BrowserArguments,
  name: Name,
): NonNullable<BrowserArguments[Name]> {
  const value = input[name];
  if (value === undefined) throw new UserError(`"${input.action}" needs the argument "${name}".`, 'usage');
  return value;
}

function optionalTarget({ ref, selector }: BrowserArguments, { documentId }: StepPlace): Target | undefined {
  if (!ref) return selector ? { selector } : undefined;
  const number = /^\[?e?([1-9]\d{0,8})\]?$/i.exec(ref.trim())?.[1];
  if (!number)
    throw new UserError(`"${ref}" is not a ref. Take a snapshot, and use one of its refs, such as e3.`, 'usage');
  return { ref: Number(number), pageId: documentId };
}

function target(input: BrowserArguments, place: StepPlace): Target {
  const named = optionalTarget(input, place);
  if (!named) throw new UserError(`"${input.action}" needs a "ref" from a snapshot, or a CSS "selector".`, 'usage');
  return named;
}

const step = <Name extends ToolStep['action']>(action: Name, input: InputOf<Name>): ToolStep => ({ action, input });

const visit = (input: BrowserArguments, { tabId }: StepPlace): ToolStep[] => [
  step(tabId === undefined ? 'openTab' : 'navigateTo', { url: required(input, 'url') }),
];

/** Each tool call as the extension's own actions. The first step's outcome is the call's result. */
export const STEPS: Record<PageAction, (input: BrowserArguments, place: StepPlace) => ToolStep[]> = {
  open: visit,
  navigate: visit,
  back: () => [step('goBack', {})],
  close(_, { tabId }) {
    if (tabId === undefined) throw new Error('There is no page to close.');
    return [step('closeTab', { tabs: { ids: [tabId] } })];
  },
  snapshot: ({ query, part, path }) => [step('snapshot', { query: query || undefined, part, whole: Boolean(path) })],
  screenshot: (input, place) => [
    step('screenshot', { target: optionalTarget(input, place), fullPage: input.full_page }),
  ],
  click: (input, place) => [
    step('clickElement', { target: target(input, place) }),
    ...(input.wait ? [step('waitMs', { ms: input.wait })] : []),
  ],
  type(input, place) {
    const fields = [{ target: target(input, place), value: required(input, 'text') }];
    return [step('fillForm', { fields, submit: input.submit, slowly: input.slowly })];
  },
  select: (input, place) => [step('selectOption', { target: target(input, place), value: required(input, 'text') })],
  hover: (input, place) => [step('hoverElement', { target: target(input, place) })],
  press: (input, place) => [step('pressKey', { key: required(input, 'text'), target: optionalTarget(input, place) })],
  scroll(input, place) {
    const element = optionalTarget(input, place);
    if (element && !input.text) return [step('scrollTo', { target: element })];
    // The runner refuses a word that is no direction.
    const direction = (input.text ?? 'down') as InputOf<'scroll'>['direction'];
    return [step('scroll', { direction, target: element })];
  },
  evaluate: (input) => [step('evaluate', { code: required(input, 'code') })],
  wait(input, place) {
    const awaited = { text: input.text, target: optionalTarget(input, place) };
    if (input.wait !== undefined && !awaited.text && !awaited.target) return [step('waitMs', { ms: input.wait })];
    return [step('waitFor', { ...awaited, timeoutMs: input.wait })];
  },
};
