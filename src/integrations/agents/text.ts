import { catalogue } from '../../core/text';

export const text = catalogue('agents', {
  notVisible: 'That page is closed, or no longer shared. List the pages, or open a new one.',
});
