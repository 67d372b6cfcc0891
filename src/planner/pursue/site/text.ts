import { catalogue } from '../../../lib/text';

export const text = catalogue('site', {
  nowhere:
    '“{words}” was not found, and nothing was changed. I looked in {places}. Check the name, or open its list and ask again.',
  fitsNoField: 'Nothing was sent: no field takes “{words}”. The form has: {fields}. Name the field as the form does.',
  noWayTo:
    'Nothing was changed: “{name}” was found, but no control or field for “{words}”. Use the site’s own word for it.',
  notShown: '“{name}” was found, but I saw nothing on it that gives “{words}”. Use the site’s own word for it.',
  notOnOffer: 'The site does not offer “{value}” for “{name}”, so the change was not finished. Check the value.',
  notInText: 'Nothing was changed: the text has no single place that says “{words}”. Quote the words to change.',
  lostRow: 'The page changed, and “{name}” is no longer on it. Ask again.',
  nothingToSpare: 'No row fits the exception “{words}”, so nothing was changed. Name it as the list does.',
  tooManyRows:
    'The list has more than {pages} pages, so nothing was changed. Narrow it with the site’s filter, then ask again.',
  createdWithout: '“{name}” was created, but I found no field for “{words}”. Set that in the tab.',
  partly: 'Only {done} of {count} were done.',
  savedAsDraft: 'It was saved as a draft.',
  already: '“{name}” was on already.',
  foundOn: 'Found on “{page}”.',
  arrived: 'The tab shows “{page}”.',
  searched: 'The site shows its results for “{words}”.',
  rowsFit: 'Rows of the list that fit “{words}”: {count}.',
  noResults: 'The site’s search shows nothing that says “{words}”. Try other words.',
  notFiltered: 'no filter of the list takes “{words}”.',
  noFilter: 'Nothing was changed: I found no filter or search for “{words}”. Name the value to look for.',
  notSet: 'the request also says “{words}”, which was not set.',
  siteWord: 'No control has the words of your request. The nearest is “{name}”. Use that one?',
  standIn: 'The list has no “{words}”. The nearest is “{name}”. Use that one?',
  otherRecord: 'Your words fit {names} best. Go on with that?',
  fillThus: 'Your words do not name the field. Shall I set {pairs}?',
  fillWithout: 'I found no use for {words} on this form. Shall I set only {pairs}?',
  restated: 'I read your request as “{command}”. Go on with that?',
  rewriteLine: 'Shall I change the line “{before}” to “{after}”?',
  removeLine: 'Shall I remove the line “{before}”?',
  noWordOn: 'the site gave no sign that it took the change to “{name}”.',
  noRowFor: 'the request also names “{words}”, which no row shows.',
  notCounted: 'the count takes no account of “{words}”.',
  unlabelled: 'the line that is quoted does not say that it gives “{words}”.',
  asksForMore:
    'Nothing was changed yet: “{name}” opened a form that asks for more. Finish it in the tab, or say what goes in.',
  rowsDone: { one: 'Done for one row.', other: 'Done for {count} rows.' },
});
