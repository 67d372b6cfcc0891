import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { targetName } from '../../../wording/elements';
import { asChecked } from '../fields/formats';
import { setToggle } from '../fields/toggle';
import { actOn } from '../outcome';
import { locating, onTab } from '../page';
import { label } from '../text';

const inputSchema = onTab.extend({ target: targetSchema, checked: z.boolean().default(true) });

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    setChecked: typeof inputSchema;
  }
}

export default defineAction({
  name: 'setChecked',
  description: 'Check or uncheck a checkbox, a radio button or a switch.',
  input: inputSchema,
  effect: 'page',
  commands: ['check Newsletter', 'uncheck Newsletter'],
  plan: {
    fields: { target: 'the checkbox or switch', state: 'on or off' },
    choices: { state: ['on', 'off'] },
    examples: [
      { request: 'opt in to gift wrapping', fields: { target: 'gift wrapping', state: 'on' } },
      { request: 'take the tick off Remember me', fields: { target: 'Remember me', state: 'off' } },
    ],
    toInput: ({ target, state }) => (target ? { target, checked: asChecked(state || 'on') } : undefined),
  },
  label: ({ target, checked }) => label[checked ? 'check' : 'uncheck']({ target: targetName(target) }),
  ground: locating('check'),
  intents: (_, { element }) => [{ kind: 'activate', element }],
  run: ({ checked }, _, { page, element }) => actOn(page, element, () => setToggle(page, element, checked)),
});
