import { hasCode, UserError } from '../../../core/app/errors';
import { onlyReads, type SiteGoal } from '../../../core/pages/site-goal';
import { truncate } from '../../../lib/text';
import { judgeVisit, judgeWrite } from '../../judge/judge';
import { isSameKind } from '../../lexicons/synonyms';
import { formsOf, labelOfField } from '../../page/forms';
import { kindOfPage } from '../../page/glance';
import { destroysUnasked } from '../../page/records';
import { headingsOf } from '../../page/regions';
import { boxOf, fitOf, holdsTerms, isProperName, mainRowsOf, sightingsOf } from '../../page/rows';
import { isTableRow } from '../../page/tables';
import type { Exploration } from '../../widgets/exploration';
import { QUANTIFIER } from '../../read/model/record-phrase';
import { coverage, holdsPhrase, termsOf } from '../../words/terms';
import { ask } from './ask';
import { create } from './create';
import { writeToEach } from './each';
import { type Found, recordsNamed } from './find-record';
import {
  asNewRecord,
  asPartOfRecord,
  forEachName,
  forTitlesTold,
  furtherDeed,
  theOtherWayRound,
} from './other-readings';
import { destroyPart, destroysAPart } from './parts';
import { Pursuit } from './pursuit';
import { namesAmong } from './series';
import { changeSetting, mayBeSetting, soundsLikeSetting } from './settings';
import { asPassage, situate, speaksOf } from './situate';
import { Survey } from './survey';
import { text } from './text';
import { visit } from './visit';
import { wishOf } from './wish';
import { writeTo, writeToPage } from './write';

/** Records of several kinds may share a name; more than this are not opened. */
const MOST_RECORDS_TRIED = 2;
const WORDS_FOR_A_RECORD = 'record entry profile page card details';
const IDENTIFIER = /^[#\p{Lu}-]*\d+$/u;

/** With no record named, the goal is about the one that the page shows, or a setting somewhere on the site. */
async function writeToUnnamed(pursuit: Pursuit): Promise<boolean> {
  const { kind, noun, isHere } = pursuit.goal;
  const { values } = wishOf(pursuit);
  pursuit.notePlace();
  if (kind === 'act' || values.length === 0 || isHere) return writeToPage(pursuit);
  const survey = new Survey(pursuit, noun, `${values.map(({ field }) => field).join(' ')} settings`);
  for await (const _ of survey.pages()) {
    // The buttons of a list that lay on the way are for its rows.
    const isOtherList =
      survey.latest && mainRowsOf(pursuit.page, '').some(boxOf) && kindOfPage(pursuit.page) === 'list';
    if (!isOtherList && (await writeToPage(pursuit))) return true;
  }
  return false;
}

/** To delete "Ada's booking" is not to delete Ada, whose own record has the name too. */
async function isOnlyItsOwner(pursuit: Pursuit, { title }: Found): Promise<boolean> {
  const { name, noun, verb } = pursuit.goal;
  const isOwned = holdsPhrase(pursuit.exploration.goal, `${name}'s`) && pursuit.said(noun) && destroysUnasked(verb, []);
  const isHerself = isSameKind(noun, 'account') || holdsTerms(WORDS_FOR_A_RECORD, noun);
  return isOwned && !isHerself && fitOf(title, name) === 'same' && !(await pursuit.isAbout(noun));
}

async function writeToNamed(pursuit: Pursuit): Promise<boolean> {
  const { name, noun } = pursuit.goal;
  if (destroysAPart(pursuit)) return destroyPart(pursuit);
  const tried = new Set<string>();
  for await (const found of recordsNamed(pursuit, { name, noun })) {
    const isListed = isTableRow(found.row) && fitOf(found.title, name) === 'same' && name.includes(' ');
    const isOfKind = isListed || pursuit.said(noun) || (await pursuit.isAbout(noun));
    if (await isOnlyItsOwner(pursuit, found)) continue;
    const isOnlyMentioned = !isTableRow(found.row) && coverage(termsOf(name), termsOf(found.title)) === 0;
    const isOtherKind = isOnlyMentioned && pursuit.said(noun) && !(await pursuit.isAbout(noun));
    if (await writeTo(pursuit, found)) {
      if (isOtherKind) pursuit.exploration.guess(found.title, name);
      return true;
    }
    if (isOfKind || tried.has(found.title) || tried.add(found.title).size === MOST_RECORDS_TRIED) break;
  }
  return false;
}

async function write(exploration: Exploration, goal: SiteGoal): Promise<string | undefined> {
  const pursuit = new Pursuit(exploration, goal);
  const { kind, many, name, noun } = goal;
  if (many) {
    const count = await writeToEach(pursuit);
    // A plural may be one record's title, as Release notes is.
    if (
      count === 0 &&
      name &&
      holdsPhrase(exploration.goal, `${name} ${noun}s`) &&
      !QUANTIFIER.test(exploration.goal)
    ) {
      await pursuit.returnTo(pursuit.start);
      return write(exploration, { ...goal, many: false });
    }
    if (count === 0) throw pursuit.failure(name || noun);
    exploration.remarks.push(text.rowsDone({ count }));
  } else if (!(await (kind === 'create' ? create(pursuit) : name ? writeToNamed(pursuit) : writeToUnnamed(pursuit)))) {
    throw pursuit.failure(
      kind === 'create'
        ? noun || goal.values[0]?.value || goal.verb
        : name || goal.values[0]?.field || goal.verb || noun,
    );
  }
  const evidence = judgeWrite(exploration, goal);
  const further = evidence && furtherDeed(pursuit);
  if (!further) return evidence;
  exploration.remarks.length = 0;
  return write(exploration, further);
}

/** "Atlas and Beacon" may be two records, each with a page of its own. */
async function writeInTurn(exploration: Exploration, goals: SiteGoal[]): Promise<string | undefined> {
  const start = exploration.page.index.url;
  const evidence: (string | undefined)[] = [];
  for (const goal of goals) {
    await new Pursuit(exploration, goal).returnTo(start);
    evidence.push(
      await write(exploration, goal).catch((error: unknown) => {
        if (evidence.length === 0 || !(error instanceof UserError) || error.code === 'denied') throw error;
        throw new UserError(
          `${text.partly({ done: evidence.length, count: goals.length })} ${error.message}`,
          'partly-done',
        );
      }),
    );
  }
  return evidence.every(Boolean) ? evidence.join(' ') : undefined;
}

async function meet(exploration: Exploration, goal: SiteGoal): Promise<string | undefined> {
  const { kind, name, noun } = goal;
  const pursuit = new Pursuit(exploration, goal);
  if (kind === 'ask') return ask(pursuit);
  if (onlyReads(goal)) {
    const evidence = await visit(pursuit);
    judgeVisit(exploration, goal);
    return evidence;
  }
  const names = kind === 'create' ? [] : namesAmong(name, noun);
  const areSeveral =
    names.length > 1 &&
    ((!goal.many && (names.length > 2 || names.every((each) => each.includes(' ')))) ||
      names.every(
        (each) => IDENTIFIER.test(each) || isProperName(each) || sightingsOf(exploration.page, each, noun).length > 0,
      )) &&
    sightingsOf(exploration.page, name, noun).length === 0;
  if (!areSeveral) return write(exploration, goal);
  await exploration.context.authorize({ kind: 'rows', task: truncate(exploration.goal, 120), rows: names });
  return writeInTurn(
    exploration,
    names.map((each) => ({ ...goal, name: each, many: false })),
  );
}

/** Another reading, of a record that the user has yet to agree to. Where it finds nothing either, the first failure stands. */
function meetAfterAsking(
  exploration: Exploration,
  goal: SiteGoal,
  title: string,
  first: unknown,
): Promise<string | undefined> {
  exploration.questionBeforeWriting = text.otherRecord({ names: `“${truncate(title, 80)}”` });
  return meet(exploration, goal).catch((later: unknown) =>
    Promise.reject(hasCode(later, 'not-found') && !exploration.writing ? first : later),
  );
}

/** Works towards a goal on the site in front. Resolves with the evidence that it is met, where there is any. */
export async function pursue(exploration: Exploration, given: SiteGoal): Promise<string | undefined> {
  if (given.restated) exploration.questionBeforeWriting = text.restated({ command: given.restated });
  const start = exploration.page.index.url;
  const goal = await situate(exploration, given);
  const pursuit = new Pursuit(exploration, goal);
  const created = asNewRecord(pursuit);
  if (created) return write(exploration, created);
  const each = forEachName(pursuit);
  if (each.length > 0) return writeInTurn(exploration, each);
  const part = asPartOfRecord(pursuit);
  // A search finds something for almost any words, and this one was not asked for.
  if (part && goal.kind === 'search' && !pursuit.said(goal.verb))
    return meet(exploration, await situate(exploration, part));
  const asSetting = async (): Promise<boolean> => {
    const isSet = await changeSetting(new Pursuit(exploration, { ...goal, many: false }));
    if (!isSet) await pursuit.returnTo(pursuit.start);
    return isSet;
  };
  const isInSight = (): boolean =>
    goal.name
      ? sightingsOf(exploration.page, goal.name, goal.noun).length > 0
      : goal.values.some(({ field }) =>
          formsOf(exploration.page).some(({ fields }) => fields.some((each) => holdsTerms(labelOfField(each), field))),
        );
  const isSettingFirst = soundsLikeSetting(pursuit) && !isInSight();
  if (isSettingFirst && (await asSetting())) return judgeWrite(exploration, goal);
  try {
    return await meet(exploration, goal);
  } catch (error) {
    // What the site does not have may have been misread, as long as nothing has been entered for it.
    if (!hasCode(error, 'not-found', 'nothing-found') || exploration.writing) throw error;
    // Any other reading would be of the whole record.
    if ((goal.kind === 'search' && !part) || destroysAPart(pursuit)) throw error;
    await pursuit.returnTo(pursuit.start);
    exploration.doubts.length = 0;
    if (part) return meet(exploration, await situate(exploration, part));
    // A place that starts no records of its own is a choice on the site's form for them.
    if (given.kind === 'create' && given.place && exploration.scope) {
      exploration.scope = undefined;
      await pursuit.returnTo(start);
      return meet(exploration, { ...given, place: '', values: [...goal.values, { field: '', value: given.place }] });
    }
    // What no record is called may be something that the page in front speaks of.
    const passage = !isProperName(goal.name) && speaksOf(exploration.page, goal.name) && asPassage(exploration, goal);
    if (passage)
      return meetAfterAsking(
        exploration,
        passage,
        headingsOf(exploration.page)[0] ?? exploration.page.index.title,
        error,
      );
    const isOfARecord = pursuit.said(goal.noun) && pursuit.hasSectionFor(goal.noun);
    if (!isSettingFirst && !isOfARecord && mayBeSetting(pursuit) && (await asSetting()))
      return judgeWrite(exploration, goal);
    const told = await forTitlesTold(pursuit);
    if (told[0]) return told.length === 1 ? meet(exploration, told[0]) : writeInTurn(exploration, told);
    const turned = theOtherWayRound(pursuit);
    if (!turned) throw error;
    await pursuit.returnTo(pursuit.start);
    return meetAfterAsking(exploration, await situate(exploration, turned), turned.name, error);
  }
}
