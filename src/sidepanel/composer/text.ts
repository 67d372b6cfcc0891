import { catalogue } from '../../core/text';

export const text = catalogue('composer', {
  message: 'Message',
  placeholder: 'Say what to do, or type /',
  send: 'Send',
  stop: 'Stop',
  suggestions: 'Suggestions',
});
