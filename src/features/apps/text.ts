import { catalogue } from '../../lib/text';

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
  forbidden: '{app} refused the request (403). Check what your key or account may do there. It said: {problem}',
  signInNeeded: '{app} needs you to sign in, or to give it a key. Do either in Settings, under Apps.',
  signInEnded: 'Your sign-in to {app} has ended. Sign in again in Settings, under Apps.',
  moreAccess: '{app} needs more access than you gave it. Sign in again in Settings, under Apps.',
  noSignIn: '{app} offers no sign-in that Deckhand can register for. Give it a key, if it needs one.',
  unsafeSignIn: '{app} named an address for signing in that is not safe to use, so nothing was sent there.',
  signInCancelled: 'The sign-in to {app} was not completed.',
  strayAnswer: 'The answer from {app} did not belong to this sign-in, so it was not used. Try again.',
  signInFailed: 'Could not sign in to {app}: {problem}',
  renewalFailed: '{app} could not renew your sign-in just now. Try again later.',
  noAccounts: '{app} has no accounts to connect.',
});
