import { MAX_RECORDED_EVENTS, type RecordedEvent } from '../../../core/routines/recording';
import { withoutCardNumbers } from '../../../lib/secrets';
import { catalogue, truncate } from '../../../lib/text';
import { squash } from '../../../lib/words';
import { isInPage } from './events';

export const text = catalogue('routineRecording', {
  unset:
    '“{name}” held “{value}” when the form was sent, but no step sets it. Add one, unless the page fills it in by itself.',
  changed:
    '“{name}” had changed when the form was sent, but no step sets it. Add one, unless the page does it by itself.',
  selection: '“{tool}” was used on selected text. A routine does not select text, so check what that step does.',
  tooLong: 'What you wrote in “{name}” was left out: it is too long for a routine.',
  full: 'The recording was full after {limit} events, so whatever you did later was left out.',
});

const LONGEST_QUOTED = 80;

/** All that the steps put into pages. A window's checkbox may set a field of its opener to the box's name. */
function wordsSetBy(events: RecordedEvent[]): string[] {
  return events
    .filter(isInPage)
    .flatMap((event) => ('value' in event ? (event.value ?? []) : (event.element?.name ?? [])))
    .map(squash);
}

/** Names whatever the user did, or a form held, that the steps will not bring about. */
export function notesOn(events: RecordedEvent[]): string[] {
  const set = new Set(wordsSetBy(events));
  const isSet = (value: string): boolean =>
    set.has(squash(value)) || value.split(',').some((one) => set.has(squash(one)));
  const unset = new Map(
    events.flatMap((event) =>
      event.kind === 'unset' ? event.fields.map(({ name, value }) => [name, value] as const) : [],
    ),
  );
  const short = (words: string): string => truncate(withoutCardNumbers(words), LONGEST_QUOTED);
  const notes = [
    ...[...unset].flatMap(([name, value]) => {
      if (value === undefined) return text.changed({ name: short(name) });
      return isSet(value) ? [] : text.unset({ name: short(name), value: short(value) });
    }),
    ...events.flatMap((event) => (event.kind === 'selection' ? text.selection({ tool: short(event.tool) }) : [])),
    ...(events.length >= MAX_RECORDED_EVENTS ? [text.full({ limit: MAX_RECORDED_EVENTS })] : []),
  ];
  return [...new Set(notes)];
}
