import { UserError } from '../../core/app/errors';
import type { Send } from './debugger';
import { text } from './text';

const EVALUATE_LIMIT_MS = 30_000;
const RESULT_LIMIT = 1_000_000;

interface Evaluated {
  result: { type: string; subtype?: string; value?: unknown; description?: string; objectId?: string };
  exceptionDetails?: { text: string; exception?: { description?: string; value?: unknown } };
}

/** In the page: a function is called, a promise awaited, and an element given as its markup. */
const UNWRAP = `async function () {
  const value = await (typeof this === 'function' ? this() : this);
  const plain = (_, item) => item instanceof Element ? item.outerHTML : item instanceof NodeList || item instanceof Set ? [...item] : item;
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value, plain));
}`;

function problemOf({ exceptionDetails }: Evaluated): string | undefined {
  const { description, value } = exceptionDetails?.exception ?? {};
  return exceptionDetails && (description?.split('\n')[0] ?? String(value ?? exceptionDetails.text));
}

/** Runs an expression, statements, a function, or a function's body, whatever the page's content security policy. */
export async function evaluate(send: Send, code: string): Promise<unknown> {
  const run = (expression: string): Promise<Evaluated> =>
    send(
      'Runtime.evaluate',
      { expression, replMode: true, awaitPromise: true, timeout: EVALUATE_LIMIT_MS },
      EVALUATE_LIMIT_MS,
    );
  let evaluated = await run(code);
  // A syntax error means that nothing has run yet, so a second try repeats nothing.
  if (/^SyntaxError: Illegal return/.test(problemOf(evaluated) ?? '')) evaluated = await run(`async () => {${code}\n}`);
  const { objectId } = evaluated.result;
  if (objectId && !evaluated.exceptionDetails) {
    const call = { objectId, functionDeclaration: UNWRAP, awaitPromise: true, returnByValue: true };
    evaluated = await send('Runtime.callFunctionOn', call, EVALUATE_LIMIT_MS);
  }
  const problem = problemOf(evaluated);
  if (problem) throw new UserError(text.threw({ problem }), 'code-threw');
  const { value = evaluated.result.description } = evaluated.result;
  if ((JSON.stringify(value)?.length ?? 0) > RESULT_LIMIT)
    throw new UserError(text.resultTooLarge({ limit: RESULT_LIMIT }), 'too-long');
  return value;
}
