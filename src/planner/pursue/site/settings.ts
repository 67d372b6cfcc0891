import type { Value } from '../../../core/pages/site-goal';
import { isSameKind, TAKES_OFF } from '../../lexicons/synonyms';
import { isRadio, isToggle, radioGroupOf } from '../../page/controls';
import { type Form, formsOf, isLongText, labelOfField, onlyShows } from '../../page/forms';
import { destroysUnasked } from '../../page/records';
import { headingsOf } from '../../page/regions';
import { holdsTerms, isProperName } from '../../page/rows';
import { lineage, type Part } from '../../page/tree';
import { optionNamedIn } from '../../widgets/options';
import { peekIntoLists } from '../../widgets/peek';
import { pickersOf } from '../../widgets/picker';
import { askToGoOn } from '../../widgets/which';
import { isNegated } from '../../words/literals';
import { maskQuotes } from '../../words/quotes';
import { coverage, termsOf } from '../../words/terms';
import { editInText } from './edit-text';
import { fillAndSend } from './fill-in';
import { layoutFor } from './layout';
import { NAMED } from './place-values';
import type { Pursuit } from './pursuit';
import { Survey } from './survey';
import { text } from './text';

const PAGES_OF_SETTINGS = 5;
/** A signpost below this is only a section of the site, and no name for its settings. */
const LEADS_TO_SETTINGS = 0.55;
/** How like the request a setting's label must be, and how far ahead of the next. */
const SETTING = { likeness: 0.35, lead: 0.05 };
/** Where the request has less of a label than this, the user is asked. */
const SHARE_OF_A_LABEL = 0.5;
const OPTION = { likeness: 0.5, lead: 0.05 };

interface Setting {
  label: string;
  /** One field, the opener of a list, or a group of radio buttons. */
  controls: Part[];
}

/** The first line around a group of radio buttons that is none of their labels. */
function captionOf(radios: Part[]): string {
  const options = radios.map(labelOfField).join(' ');
  const lines = radios
    .slice(0, 1)
    .flatMap(lineage)
    .flatMap((above) => above.text.split('\n'));
  return lines.find((line) => line !== '' && !holdsTerms(options, line)) ?? '';
}

function settingsIn({ fields }: Form): Setting[] {
  return [
    ...fields.filter((field) => !isRadio(field)).map((field) => ({ label: labelOfField(field), controls: [field] })),
    ...[...Map.groupBy(fields.filter(isRadio), radioGroupOf).values()].map((controls) => ({
      label: captionOf(controls),
      controls,
    })),
  ];
}

/** The one that is clearly ahead. */
function clearBest<Item>(items: Item[], scoreOf: (item: Item) => number, floor: typeof SETTING): Item | undefined {
  const [best, next] = items.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const lead = best === undefined ? 0 : scoreOf(best) - (next === undefined ? 0 : scoreOf(next));
  return best !== undefined && scoreOf(best) >= floor.likeness && lead >= floor.lead ? best : undefined;
}

const optionsOf = ({ controls }: Setting): string[] =>
  controls.some(isRadio) ? controls.map(labelOfField) : (controls[0]?.control?.state.options ?? []);

/** "Dark mode" names a choice, and not the setting that offers it. */
const isToldByChoice = ({ goal }: Pursuit, setting: Setting): boolean =>
  goal.values.length === 0 &&
  optionsOf(setting).some((option) => /\p{L}{4}/u.test(option) && holdsTerms(goal.name, option));

function soughtBy(pursuit: Pursuit): string {
  const { name, noun, values } = pursuit.goal;
  return name || values.find(({ field }) => pursuit.said(field))?.field || noun;
}

async function settingMeant(pursuit: Pursuit): Promise<Setting | undefined> {
  const { page, exploration } = pursuit;
  const sharing = [
    ...formsOf(page)
      .filter((form) => !onlyShows(form))
      .flatMap(settingsIn),
    ...pickersOf(page).map(({ label, opener }) => ({ label, controls: [opener] })),
  ].filter(
    (setting) => coverage(termsOf(soughtBy(pursuit)), termsOf(setting.label)) > 0 || isToldByChoice(pursuit, setting),
  );
  const likeness = await pursuit.likeness(
    exploration.goal,
    sharing.map(({ label }) => label),
  );
  return clearBest(
    sharing,
    ({ label, controls }) =>
      likeness(label) +
      coverage(termsOf(label), termsOf(exploration.goal)) / 2 +
      Number(isToldByChoice(pursuit, { label, controls })) / 2,
    SETTING,
  );
}

/** Whether the request turns something on or off, where it says. */
function switchedBy({ goal, exploration }: Pursuit): 'on' | 'off' | undefined {
  const words = `${maskQuotes(exploration.goal)} ${goal.values.map(({ value }) => value).join(' ')}`;
  // The order itself outranks a reason for it: "turn it on so that I don't forget".
  const [, way] = /\b(?:(?:turn|switch)\b.*?\b(?=o(?:n|ff)\b)|(?=(?:en|dis)able\b))(\w+)/i.exec(words) ?? [];
  if (way) return /^(?:on|enable)$/i.test(way) ? 'on' : 'off';
  if (/\b(?:off|stop|false)\b/i.test(words) || TAKES_OFF.test(goal.verb) || isNegated(words)) return 'off';
  return /\b(?:start|true|yes)\b/i.test(words) ? 'on' : undefined;
}

async function valueFor(pursuit: Pursuit, { label, controls }: Setting): Promise<Value | undefined> {
  const [control] = controls;
  const [given] = pursuit.goal.values;
  const state = switchedBy(pursuit);
  if (control && isToggle(control) && !isRadio(control)) return state && { field: label, value: state };
  await peekIntoLists(pursuit.exploration, controls);
  const options = controls.some(isRadio)
    ? controls.map(labelOfField)
    : pursuit.page.parts.find(({ key }) => key === control?.key)?.control?.state.options;
  if (!options) return given && !given.implied ? { field: label, value: given.value } : undefined;
  const wanted = given?.value ?? (state === 'off' ? 'never' : pursuit.goal.name);
  const option = optionNamedIn(wanted, options) ?? clearBest(options, await pursuit.likeness(wanted, options), OPTION);
  return option === undefined ? undefined : { field: controls.some(isRadio) ? option : label, value: option };
}

async function changeHere(pursuit: Pursuit): Promise<boolean> {
  const setting = await settingMeant(pursuit);
  if (setting?.controls.some(isLongText) && (await editInText(pursuit))) return true;
  const value = setting && (await valueFor(pursuit, setting));
  const layout = value && (await layoutFor(pursuit, [value], () => NAMED));
  if (!layout) return false;
  if (
    !holdsTerms(setting.label, soughtBy(pursuit)) ||
    coverage(termsOf(setting.label), termsOf(pursuit.exploration.goal)) < SHARE_OF_A_LABEL ||
    !(pursuit.said(value.value) || setting.controls.some((control) => isToggle(control) && !isRadio(control)))
  )
    await askToGoOn(pursuit.exploration, text.fillThus({ pairs: `${setting.label}: ${value.value}` }));
  await fillAndSend(pursuit, layout, []);
  return true;
}

/** A setting is told as a record is, in plain words: no name or number of one, and nothing to delete. */
export const mayBeSetting = ({ goal }: Pursuit): boolean =>
  /^(?:change|act|edit)$/.test(goal.kind) &&
  !goal.isHere &&
  !isProperName(goal.name) &&
  !/\d/.test(goal.name) &&
  !destroysUnasked(goal.verb, []);

/** Whether to look there before any list. */
export const soundsLikeSetting = (pursuit: Pursuit): boolean =>
  mayBeSetting(pursuit) &&
  !/\p{Lu}/u.test(pursuit.goal.name) &&
  !pursuit.hasSectionFor(pursuit.goal.noun.replace(/^settings?$/, '')) &&
  (isSameKind('settings', pursuit.goal.noun) ||
    /\b(?:(?:turn|switch) o(?:n|ff)|enable|disable|stop)\b/i.test(pursuit.exploration.goal));

/** Goes through the site's settings for the one field that the request describes, and sets it. */
export async function changeSetting(pursuit: Pursuit): Promise<boolean> {
  const survey = new Survey(pursuit, 'settings', pursuit.goal.name);
  let hasArrived = false;
  for await (const _ of survey.pages(PAGES_OF_SETTINGS)) {
    const isSettings = [...headingsOf(pursuit.page), survey.latest?.name ?? ''].some((name) =>
      isSameKind('settings', name),
    );
    const isWithin = hasArrived && survey.latest?.depth !== 0;
    hasArrived ||= isSettings;
    if ((isSettings || isWithin) && (await changeHere(pursuit))) return true;
    if (survey.latest && survey.promise < LEADS_TO_SETTINGS && !(hasArrived && survey.hasDeeperLead)) break;
  }
  return false;
}
