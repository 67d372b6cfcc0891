import { formPage } from './forms';
import { back } from './layout';

const FIELDS = [
  { name: 'theme', label: 'Theme', options: ['Auto', 'Light', 'Dark'], hint: "Auto follows your system's setting." },
  { name: 'dates', label: 'Bookmark date format', options: ['Relative', 'Absolute', 'Hidden'] },
  {
    name: 'per_page',
    label: 'Items per page',
    type: 'number',
    hint: 'The number of bookmarks to display per page.',
    check: (text) => !(/^\d+$/.test(text) && Number(text) >= 10) && 'Enter a whole number of at least 10.',
  },
  {
    name: 'show_url',
    label: 'Show bookmark URL',
    type: 'checkbox',
    hint: 'When enabled, the URL is displayed below the title.',
  },
  { name: 'new_tab', label: 'Open bookmarks in a new page', type: 'checkbox' },
  { name: 'default_unread', label: 'Create bookmarks as unread by default', type: 'checkbox' },
];

export function settingsPage(request) {
  const [profile] = request.db.profile;
  return formPage(request, { title: 'Settings', fields: FIELDS, initial: profile }, (values) => {
    Object.assign(profile, values, { per_page: Number(values.per_page) });
    return back(request, 'Profile updated');
  });
}
