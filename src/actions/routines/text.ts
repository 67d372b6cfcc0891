import { catalogue } from '../../core/text';

export const text = catalogue('routineActions', {
  run: 'Run the routine “{name}”',
  running: { one: 'Routine “{name}”: {count} step.', other: 'Routine “{name}”: {count} steps.' },
  save: 'Save this chat as a routine',
  saved: {
    one: 'Saved the routine “{name}” with {count} step.',
    other: 'Saved the routine “{name}” with {count} steps.',
  },
  howToRun: 'Run it with: {command}',
  noChat: 'Only a chat can be saved as a routine.',
  schedule: 'Schedule “{name}” {when}',
  scheduled: '“{name}” will run {when}, first on {time}.',
  needsApproval: 'It has a step that needs your approval: allow that in Routines, or each run will stop there.',
  usePage: 'Go to the tab at {address}',
  usedPage: 'Working in {tabs}.',
  openedPage: 'Opened {tabs}.',
  badAddress: '“{address}” is not a web address. Edit the routine’s step.',
  askToType: 'Pause for you to fill in “{field}”',
  pleaseType: 'Type into “{field}” on {host} yourself, then continue. Deckhand never keeps passwords or card numbers.',
  stillEmpty: '“{field}” is still empty.',
  noField: 'No field has the focus. Click the field, then retry.',
  goOn: 'Continue',
  cancel: 'Cancel',
  cancelled: 'You cancelled, so the routine did not go on.',
  typed: 'You filled in “{field}”.',
  secretField: 'the password field',
});
