import { catalogue } from '../../lib/text';

export const text = catalogue('models', {
  device: 'On this device',
  own: 'Your own server',
  cloud: 'Cloud',
  checking: 'Checking…',
  ready: 'Ready',
  readyNotice: '{model} is ready. {place}.',
  noneReady: 'No model is ready here yet. Commands, routines and page search work without one.',
  findBest: 'Find a private model',
  findBestHint: 'Looks for a model server on this machine, then tests its speed. Nothing is downloaded.',

  findServers: 'Look for a local server',
  noServers: 'No model server answered at the usual ports of Ollama, LM Studio, llama.cpp or vLLM.',
  serverRunning: '{server} is running. Its model',
  use: 'Use {server}',
  added: '{model} was added to your models.',

  fastEnough: 'This machine is fast enough: a model would read about {speed} tokens a second on its {chip}.',
  tooSlow:
    'This machine is too slow to run a model inside the browser: about {speed} tokens a second on its {chip}, where {needed} are needed. Commands and routines work without one. A local server such as Ollama is many times faster on the same machine.',
  halfFloatsWithheld:
    'Your NVIDIA card was not used: on Linux, Chrome withholds its 16-bit arithmetic (shader-f16). Quit Chrome, start it with the flag below and test again, or use a local server such as Ollama.',
  noHalfFloats:
    'Your graphics card was not used: Chrome offers no 16-bit arithmetic (shader-f16) on it. A newer driver may help, or use a local server such as Ollama.',
  gpu: 'graphics card',
  cpu: 'processor',
  download: 'Download',
  downloadNamed: 'Download {name}',
  recommended: '{name} (recommended)',
});
