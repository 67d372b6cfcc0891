import { step, type Step } from '../../core/actions/step';
import type { CommandParser } from './import/fields';
import { routineNamed, type RoutineName } from './library';
import { parseWhen } from './schedule/when';

const LONGEST_REQUEST = 4000;
const OPENING = /^(?:(?:please|can you|could you)\s+)*(?:(?:run|start|play|replay|do|schedule)\s+)?/i;
const VALUES = /\s+(?:with\s+)?(?=[\p{L}\d_-]+=)/u;
const WHEN_AT_END = /^(.+?),?\s+((?:every|each|daily|hourly|on \w+days|at \d).*)$/is;
const WHEN_AT_START = /^(.+?),?\s+(?:run|start|play|replay|do)\s+(.+)$/is;
/** "On Monday at 9" means once, and a schedule would repeat it every week. */
const REPEATS = /\b(?:every|each|(?:dai|hour|week|month)ly|\w*(?:day|weekend|ing|noon|night)s)\b/i;

const isSchedule = (when: string): boolean => REPEATS.test(when) && parseWhen(when) !== undefined;

function lookUp(words: string, names: RoutineName[]): RoutineName | undefined {
  const bare = words.replace(OPENING, '').replace(/,?\s+please[.!]?$/i, '');
  const readings = [
    words,
    bare,
    bare.replace(/^(?:(?:my|the)\s+)?(?:routine\s+)?(?:called\s+)?|\s+routine[.!]?$/gi, ''),
  ];
  return readings.map((reading) => routineNamed(reading, names)).find(Boolean);
}

function scheduled(words: string, names: RoutineName[]): { routine: RoutineName; when: string } | undefined {
  const [, name, when] = WHEN_AT_END.exec(words) ?? [];
  const [, whenFirst, nameLast] = WHEN_AT_START.exec(words) ?? [];
  const first = name && lookUp(name, names);
  if (first && when && isSchedule(when)) return { routine: first, when };
  const last = whenFirst && nameLast && isSchedule(whenFirst) && lookUp(nameLast, names);
  return last ? { routine: last, when: whenFirst } : undefined;
}

/** "Weekly report", "run my weekly report routine with week=12", "run weekly report every Friday at 5pm". */
export function commandByName(prompt: string, names: RoutineName[], parseCommand: CommandParser): Step[] | undefined {
  if (names.length === 0 || prompt.length > LONGEST_REQUEST) return undefined;
  const split = VALUES.exec(prompt);
  const words = prompt.slice(0, split?.index).trim();
  const direct = lookUp(words, names);
  const { routine, when } = direct ? { routine: direct, when: undefined } : (scheduled(words, names) ?? {});
  if (!routine) return undefined;
  // The values are read as `/run` reads them.
  const [first, ...later] =
    parseCommand(`/run routine ${split ? prompt.slice(split.index + split[0].length) : ''}`) ?? [];
  if (!first) return undefined;
  const input = { ...first.input, name: routine.name };
  return [when ? step('scheduleRoutine', { ...input, when }) : step('runRoutine', input), ...later];
}
