import { catalogue } from '../../../lib/text';

export const text = catalogue('toolActions', {
  useApp: 'Find an app for “{request}”',
  call: '{app}: {tool}',
  callPage: 'Page tool: {tool}',
  appAnswered: '{app} reported success.',
  called: 'Ran {tool}.',
  noTool: 'No tool of your apps fits that. The nearest are: {tools}.',
  noPageTool: 'This page has no tool called “{tool}”. Type “list page tools” to see what it offers.',
  missing: '{tool} also needs: {fields}. Say it again with that.',
  invalid: 'The arguments do not suit {tool} ({problem}), so it was not run.',
  listApps: 'List the apps’ tools',
  listPage: 'List this page’s tools',
  noTools: 'No tools are offered.',
  more: '…and {count} more.',
  connect: 'Connect {account}',
  connectQuestion: 'Connect your {account} account in the tab that just opened, at {host}, then come back.',
  connectDone: 'I have connected it',
  cancel: 'Cancel',
  connected: '{account} is connected.',
  notConnected: '{account} is still not connected. Finish signing in, then retry.',
});
