import { z } from 'zod';
import { defineAction } from '../../../core/actions/action';
import { targetSchema } from '../../../core/pages/element';
import { elementName, targetName } from '../../../wording/elements';
import { UserError } from '../../../core/app/errors';
import { catalogue, truncate } from '../../../lib/text';
import { endTyping } from '../fields/typing';
import { namedKey } from '../keys';
import { actOn } from '../outcome';
import { locating, onTab } from '../page';

const text = catalogue('editText', {
  label: 'Edit the text in {target}',
  added: 'Added “{words}” to {name}, and kept the rest.',
  removed: 'Removed “{old}” from {name}, and kept the rest.',
  replaced: 'Replaced “{old}” with “{words}” in {name}, and kept the rest.',
  notOnce: '{name} does not hold “{old}” exactly once, so nothing was changed. Quote more of the text.',
  notKept: 'The text in {name} did not come out as it should. Check it before you save.',
});

const LONGEST_QUOTED = 80;
const withoutSpaces = (words: string): string => words.replace(/\s/g, '');

/** How many characters two texts share at their starts and, after those, at their ends, in whole words. */
function sharedEnds(a: string, b: string): [number, number] {
  const piecesOf = (words: string): string[] => words.match(/[\p{L}\d]+|./gsu) ?? [];
  const [first, second] = [piecesOf(a), piecesOf(b)];
  const lead = first.findIndex((piece, i) => piece !== second[i]);
  const start = lead < 0 ? first.length : lead;
  let tail = 0;
  while (start + tail < Math.min(first.length, second.length) && first.at(-1 - tail) === second.at(-1 - tail)) tail++;
  return [first.slice(0, start).join('').length, first.slice(first.length - tail).join('').length];
}

const inputSchema = onTab.extend({
  target: targetSchema,
  find: z.string().max(100_000).default('').describe('Words that the text holds once. Empty stands for its end.'),
  replace: z.string().max(100_000).default(''),
});

declare module '../../../core/actions/action' {
  interface ActionSchemas {
    editText: typeof inputSchema;
  }
}

export default defineAction({
  name: 'editText',
  description: 'Replace, add or remove a part of the text in a text area or a rich editor, and keep the rest.',
  input: inputSchema,
  effect: 'page',
  label: ({ target }) => text.label({ target: targetName(target) }),
  ground: locating('type'),
  intents: ({ replace }, { element }) => [{ kind: 'enter', element, value: replace }],
  run: ({ find, replace }, _, { page, element }) =>
    actOn(page, element, async () => {
      const { control } = page;
      const name = elementName(element);
      const whole = await control.ask(element, 'wholeText');
      const at = find ? whole.indexOf(find) : whole.trimEnd().length;
      if (at < 0 || (find && whole.lastIndexOf(find) !== at))
        throw new UserError(text.notOnce({ name, old: truncate(find, LONGEST_QUOTED) }), 'not-found');
      // Only what differs is typed, so that the words around it keep their formatting.
      const [lead, tail] = sharedEnds(find, replace);
      const [old, words] = [find, replace].map((each) => each.slice(lead, each.length - tail)) as [string, string];
      const edit = async (): Promise<void> => {
        await control.ask(element, 'selectText', at + lead, at + lead + old.length);
        const isPasted = words.includes('\n') && (await control.ask(element, 'pasteLines', words));
        if (words && !isPasted) await control.insertText(words, element);
        else if (!words && old) await control.press(namedKey('Backspace'), element);
        await endTyping(page, element);
      };
      const change = await control.observe(edit, { element, readsBack: true });
      const expected = whole.slice(0, at) + replace + whole.slice(at + find.length);
      if (withoutSpaces(await control.ask(element, 'wholeText')) !== withoutSpaces(expected))
        throw new UserError(text.notKept({ name }), 'not-verified');
      const quoted = { name, old: truncate(old.trim(), LONGEST_QUOTED), words: truncate(words.trim(), LONGEST_QUOTED) };
      return { summary: text[!old ? 'added' : !words ? 'removed' : 'replaced'](quoted), change, types: true };
    }),
});
