import type { Rewrite } from '../../core/endpoints/rephrase';
import { UserError } from '../../core/app/errors';
import type { App } from '../../core/app/feature';
import { estimateTokens, type ModelCall, type ModelCaller } from '../../core/models/model';
import { maskSecrets, SECRET_TOKEN } from '../../lib/secrets';
import { catalogue } from '../../lib/text';
import { differences } from './compare';
import { type Manner, rephrasePrompt, rewriteIn } from './prompt';

const MAX_REPHRASE_LENGTH = 2000;

const text = catalogue('rephrase', {
  tooLong: 'Rephrase takes at most {limit} characters, and this has {length}. Shorten it, or send it as it is.',
  noRewrite: 'The model gave no rewrite. Try again, or send your words as they are.',
});

/**
 * Rewrites the user's words as one clear instruction. The model sees those words alone, without their secrets.
 * Where a rewording cannot be shown to mean the same, their own words are proofread instead.
 */
export async function rephrase(
  words: string,
  app: Pick<App, 'services' | 'actions'>,
  caller: Pick<ModelCaller, 'signal' | 'ask'>,
): Promise<Rewrite> {
  if (words.length > MAX_REPHRASE_LENGTH)
    throw new UserError(text.tooLong({ length: words.length, limit: MAX_REPHRASE_LENGTH }), 'too-long');
  const secrets: string[] = [];
  const masked = maskSecrets(words.trim(), secrets);
  let modelCall: ModelCall | undefined;
  const model = app.services.models.for({
    ...caller,
    request: masked,
    status: () => {},
    record: (call) => (modelCall ??= call),
  });

  async function rewritten(manner: Manner): Promise<Rewrite> {
    const reply = await model.text({
      purpose: 'rephrase',
      prompt: rephrasePrompt(masked, manner),
      maxTokens: 2 * estimateTokens(masked) + 100,
    });
    const rewrite = rewriteIn(reply, masked);
    if (!rewrite) throw new UserError(text.noRewrite(), 'bad-reply');
    return {
      text: rewrite.replace(SECRET_TOKEN, (token, number: string) => secrets[Number(number) - 1] ?? token),
      lost: [...new Set(await differences(masked, rewrite, app, model, caller.signal))],
      modelCall,
    };
  }

  const reworded = await rewritten('reword');
  if (reworded.lost.length === 0) return reworded;
  const proofread = await rewritten('proofread').catch((error: unknown) => {
    caller.signal.throwIfAborted();
    if (!(error instanceof UserError)) throw error;
  });
  return proofread?.lost.length === 0 ? proofread : reworded;
}
