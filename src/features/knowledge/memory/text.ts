import { catalogue } from '../../../lib/text';

export const text = catalogue('facts', {
  notStored: 'No memory gives your {name}. What is it? Answer “my {name} is …”, and it is remembered.',
  which: 'Which “{name}” do you mean?',
  none: 'None of these',
  noneChosen: 'None was chosen, so nothing was entered.',
});
