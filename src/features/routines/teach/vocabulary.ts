import { stemmer } from 'stemmer';

const wordsIn = (list: string): string[] => list.trim().split(/\s+/);
const stems = (list: string): Set<string> => new Set(wordsIn(list).map((word) => stemmer(word)));

/** English words that say nothing of what is to be done, or to what. */
export const SMALL = new Set(
  wordsIn(`a an the my our your his her hers their its this that these it he she they him them we i me us you who s m d ll ve re
  of to for in into on at from with as by and or so then also too about up over under here there just already currently
  is are was were be been being has have had got get gets can could would will must shall do does want wants like let
  please pls plz kindly thanks thank hi hey ok okay today right away based
  record entry item one row detail details info information page site list`),
);

/** Give a field a value, whichever field it is. */
export const SETS =
  stems(`change update set make fix correct edit modify amend adjust alter put switch replace turn mark flag
  become new now should instead use take give save`);
/** Of those, the ones that need a record that is there already. */
export const ALTERS = stems('change update fix correct edit modify amend adjust alter replace rename retitle');
export const MAKES = stems('add create new register file log need submit insert');
/** These make something only before "a" or "new". */
export const MAY_MAKE = stems('make open start raise write set');
export const NAMING = stems('called named titled');
export const DELETES = stems('delete remove erase drop discard trash bin rid');
export const TURNS_OFF = new Set(wordsIn('off out disable stop cancel clear'));
export const LOOKS = stems('show open find search view look see check display visit tell read count pull bring');
/** More than one record, a change that is no value, or work on the browser. */
export const BEYOND = new Set(
  wordsIn(`all every each both those everyone everything except but more less extra percent double half undo
  tab tabs window windows`),
);
/** A value that is not in quotation marks follows one of these. */
export const LEADS_TO_VALUE = new Set(wordsIn('to as called named titled saying'));

const GROUPS = [
  'phone telephone tel mobile',
  'email mail e',
  'name title subject rename retitle',
  'comment reply answer respond message saying',
  'price cost',
  'quantity qty stock',
  'assign assignee assigned',
  'close resolve',
  'customer client',
  'issue ticket',
  'repository repo',
  'user account login',
  'supplier vendor',
  'company firm organisation organization',
].map(stems);

export const areAlike = (one: string, other: string): boolean =>
  one === other || [...GROUPS, DELETES].some((group) => group.has(one) && group.has(other));

/** What people call a value of some shape, whatever its field. */
export const SHAPE_WORDS: Record<string, Set<string>> = {
  phone: stems('number'),
  email: stems('address'),
  url: stems('address link'),
  date: stems('date day'),
};

/** The stem without the "un" of "unpublish", where it has one. */
export const undone = (stem: string): string | undefined => /^un(?!der|i[tfqov]|til|less)(\p{L}{3,})$/u.exec(stem)?.[1];
