import { catalogue } from '../../core/text';

export const text = catalogue('apps', {
  connected: {
    one: '{app} is connected and offers {count} tool.',
    other: '{app} is connected and offers {count} tools.',
  },
  unknownApp: 'There is no app called “{app}”. Add it in Settings.',
  unknownTool: '{app} has no tool called “{tool}”. Type “list app tools” to see what there is.',
  notMcp: '{app} did not answer as an MCP server over Streamable HTTP. Check its address, which often ends in /mcp.',
  toolFailed: '{app} reported an error: {problem}',
  timedOut: '{app} did not finish within a minute. Check there whether it acted before you retry.',
  foreignSession: '{app} pointed to another server, which was not given your key. Check the address in Settings.',
  noLink: '{app} gave no link for connecting “{account}”. Check that it has an app of that name.',
  noAccounts: '{app} has no accounts to connect.',
});
