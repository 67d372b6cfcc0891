import { catalogue } from '../core/text';

export const text = catalogue('policy', {
  pay: '“{control}” on {site} may spend money. Allow it?',
  send: '“{control}” on {site} may send something in your name. Allow it?',
  delete: '“{control}” on {site} may delete or cancel something. Allow it?',
  publish: '“{control}” on {site} may publish something. Allow it?',
  access: '“{control}” on {site} may change who can use your account. Allow it?',
  upload: '“{control}” will give a file to {site}. Allow it?',
  submit: '“{control}” hands a form to {site}, which you did not ask for. Allow it?',
  carry: 'This would take something read on {sources} to {site}. Allow it?',
  dialog: '{site} asks the question below. Answer OK?',
  evaluate: 'Run this script on {site}? It can read and do all that you can there.',
  remember: 'These are not your own words. Remember them?',
  call: '“{name}” on {site} may change something. Run it with these arguments?',
  rows: { one: 'Do “{task}” to this row?', other: 'Do “{task}” to these {count} rows?' },
  close: { one: 'Close this tab?', other: 'Close these {count} tabs?' },
  value: 'Text: {value}',
  key: 'Key: {key}',
  near: 'Beside: {context}',
  sendsTo: 'The form goes to {site}',
  blocked: '{site} is on your list of blocked sites. Remove it in Settings to let Deckhand work there.',
});
