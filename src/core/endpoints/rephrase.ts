import { z } from 'zod';
import { type Endpoint, endpoint } from './endpoint';
import type { ModelCall } from '../models/model';

export interface Rewrite {
  text: string;
  /** The steps and words in which the rewrite differs from the original. With any, it is not run unseen. */
  lost: string[];
  modelCall?: ModelCall;
}

const requestId = z.string().min(1).max(100);

export const rephraseWords = endpoint<Rewrite>()('rephrase.start', z.object({ requestId, words: z.string() }));
export const cancelRephrase = endpoint()('rephrase.cancel', z.object({ requestId }));

const question = z.object({
  kind: z.enum(['approval', 'consent', 'choice', 'handover']),
  text: z.string(),
  details: z.array(z.string()).optional(),
  choices: z.array(z.object({ id: z.string(), label: z.string() })),
});

/** Asks for consent to use a cloud model. Named after the request, so that only the panel that made it answers. */
export const rephraseQuestion = (id: string): Endpoint<typeof question, string> =>
  endpoint<string>()(`rephrase.ask.${id}`, question, 'panel');
