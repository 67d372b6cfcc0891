import { catalogue } from '../lib/text';

export const text = catalogue('providers', {
  noModel:
    'That needs a language model, and none is ready. Tab and page commands work without one: type /help to see them. To get a model, open Settings.',
  noneAnswered: 'No model could answer.',
  waiting: 'Waiting for {model}… {seconds} s',
  answering: '{model} is answering…',
  backingOff: '{model} is busy. Trying again in {seconds} s…',

  noAddress: 'Its address is missing or is not an http(s) address. Correct it in Settings.',
  noModelName: 'No model is chosen. Choose one in Settings.',
  noKey: 'It has no API key. Add one in Settings.',
  unsendableKey: 'The API key has a character that no key has. Paste it again in Settings.',
  unreachable: 'Could not reach {host}. Check that the server is running and that the address in Settings is right.',
  wrongKey: '{host} did not accept the API key. Check it in Settings.',
  forbidden: '{host} refused the request (403). Check that the API key may use this model.',
  originRefused:
    '{host} refuses requests from extensions (403). For Ollama, set OLLAMA_ORIGINS=chrome-extension://* and restart it; for another server, check its API key.',
  noCredit: 'The account at {host} is out of credit. Top it up or use another model.',
  wrongModel: '{host} has no model named “{model}”. Choose one from its list in Settings.',
  unusableModel: '{host} cannot chat with the model “{model}”. Choose another from its list in Settings.',
  wrongAddress: '{host} has no model API at this address ({status}). Check it in Settings: most end in /v1.',
  webPage:
    '{host} sent a web page (HTML, status {status}) in place of a reply. Check the address in Settings, and any proxy.',
  rateLimited: '{host} is limiting the rate of requests. Try again shortly.',
  rateLimitedFor: '{host} is limiting the rate of requests. Try again in {seconds} s.',
  serverFault: '{host} had an error of its own ({status}). Try again later.',
  rejected: '{host} rejected the request ({status}).',
  serverSaid: '{message} It said: {detail}',
  brokenStream: 'The reply broke off before its end. Try again.',
  streamError: 'The reply broke off with an error: {detail}',
  timedOut: 'It timed out: nothing came for {seconds} s. Try again, or allow it more time in Settings.',
  resting: 'It failed a moment ago, and is being rested. {reason}',

  overflow: 'The request is too long for its context window. Ask about less, or use a larger model.',
  noVision: 'It cannot read images. Add a model that can in Settings.',
  noLanguage:
    'The request looks like {language}, which it does not know. Write in English, or add another model in Settings.',
  refused: 'It declined to answer. Reword the request.',
  empty: 'Its reply was empty. Try again, or use another model.',
  onlyThought:
    'It used up its reply on thinking. Turn thinking off on its server, give it a larger window, or use another model.',
  cutOff: 'Its reply was cut off, so nothing was done with it. Try again, or ask for less at once.',
  invalid:
    'Its reply was not valid for the format asked for, so nothing was done with it. Reword the request, or use another model.',

  cloudOff: 'Cloud models are turned off in Settings.',
  declined: 'You chose not to send this to {host}.',

  nanoAbsent: 'It is not available in this browser or on this machine.',
  nanoDownloadable: 'It has not been downloaded yet. Start the download in Settings.',
  nanoDownloading: 'It is still downloading.',
  nanoFailed: 'Chrome could not run it: {detail}',
});
