import type { SeenElement } from '../../core/routines/recording';

const ACTS_KEPT = 300;

/** A press of the pointer or of a key. */
export interface Act {
  control: Element;
  /** The control as it was before the page answered. */
  element?: SeenElement;
  at: number;
  /** It has been reported as a choice, so no later choice takes its place. */
  isSpent?: boolean;
}

const acts: Act[] = [];

export const lastAct = (): Act | undefined => acts.at(-1);

export function noteAct(control: Element, element?: SeenElement): Act {
  const act = { control, element, at: Date.now() };
  if (acts.push(act) > ACTS_KEPT) acts.shift();
  return act;
}

/** When the latest run of acts within these parts began. One step is about to stand for all of them. */
export function spendActsIn(...parts: Element[]): number {
  const isWithin = ({ control, isSpent }: Act): boolean =>
    !isSpent && parts.some((part) => part.contains(control) || control.contains(part) || !control.isConnected);
  const first = acts[acts.findLastIndex((act) => !isWithin(act)) + 1];
  const last = acts.at(-1);
  if (last) last.isSpent = true;
  return first?.at ?? Date.now();
}
