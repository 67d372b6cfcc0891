import { z } from 'zod';
import { type Endpoint, endpoint } from './endpoint';
import type { ModelCall } from '../models/model';
import { questionSchema } from '../runs/question';

export interface Rewrite {
  text: string;
  /** The steps and words in which the rewrite differs from the original. With any, it is not run unseen. */
  lost: string[];
  modelCall?: ModelCall;
}

const requestId = z.string().min(1).max(100);

export const rephraseWords = endpoint<Rewrite>()('rephrase.start', z.object({ requestId, words: z.string() }));
export const cancelRephrase = endpoint()('rephrase.cancel', z.object({ requestId }));

/** Asks for consent to use a cloud model. Named after the request, so that only the panel that made it answers. */
export const rephraseQuestion = (id: string): Endpoint<typeof questionSchema, string> =>
  endpoint<string>()(`rephrase.ask.${id}`, questionSchema, 'panel');
