const SECONDS_IN: Record<string, number> = { sec: 1, min: 60, hour: 3600, day: 86_400, week: 604_800 };
const UNIT = String.raw`(sec|min|hour|day|week)(?:ond|ute)?s?`;
const DURATION = new RegExp(String.raw`^(?:every |for |after )?(\d+(?:\.\d+)?) ?${UNIT}$`, 'i');

const secondsIn = (unit = ''): number | undefined => SECONDS_IN[unit.toLowerCase()];

/** "5 minutes" is 300 under a label that speaks of seconds. Undefined unless both name a unit of time, and the label only one. */
export function inUnitOf(label: string, value: string): string | undefined {
  const [, count, unit] = DURATION.exec(value) ?? [];
  const [to, ...others] = new Set(
    [...label.matchAll(new RegExp(String.raw`\b${UNIT}\b`, 'gi'))]
      // "Min" is as often a lower limit, and "a day" a rate.
      .filter(([word]) => /s$/i.test(word))
      .map(([, each]) => secondsIn(each)),
  );
  const from = secondsIn(unit);
  return from && to && others.length === 0 ? String((Number(count) * from) / to) : undefined;
}
