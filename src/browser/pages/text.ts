import { catalogue } from '../../lib/text';

export const text = catalogue('pages', {
  tabClosed: 'The tab was closed, so nothing more was done on it.',
  restricted: 'Chrome does not let extensions read or act on this page. Go to a web page first.',
  localFile: 'Chrome keeps local files from extensions. Turn on "Allow access to file URLs" in Deckhand\'s details.',
  errorPage: 'This page did not load, so there is nothing to act on. Reload it and try again.',
  silent:
    'The page has not answered for {seconds} seconds. If it shows a dialog, answer that in the tab, then try again.',
  failed: 'The page could not be read: {problem}',
  thePage: 'The page',

  gone: '{name} is no longer on the page. Look at the page and try again.',
  unsized: '{name} is in a tab that Chrome has not drawn yet. Switch to the tab, or turn trusted input on.',
  hidden: '{name} is hidden or out of reach. Open whatever holds it first.',
  disabled: '{name} is disabled, so it was left as it is.',
  readonly: '{name} is read-only, so it was left as it is.',
  covered: '{name} is covered by "{detail}", so nothing was sent to it. Deal with that first.',
  unfocused: '{name} would not take the focus, so no keys were sent.',
  badSelector: '"{detail}" is neither a CSS selector nor an XPath.',
  badValue: '{name} cannot hold that value ({detail}), so it was left as it is.',
  badFile: '{name} takes only these kinds of file: {detail}.',

  noScreenshot:
    'A tab in the background can be pictured only through the debugger, which is off or cannot attach here.',
  needsDebugger:
    'This needs the debugger, which is off or cannot attach to this page. See "Trusted input" in Settings.',
  threw: 'The code threw an error: {problem}',
  resultTooLarge: 'The result is over {limit} characters as JSON. Return less.',
});
