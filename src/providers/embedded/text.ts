import { catalogue } from '../../lib/text';

export const text = catalogue('providers.embedded', {
  noFile: 'Its model file is not on this device. Download or import one in Settings.',
  stillFetching: 'Its model file is still downloading.',
  memory: 'It ran out of memory. Close some tabs, or choose a smaller model in Settings.',
  gpu: 'The connection to the graphics card was lost. Try again: the model will be loaded afresh.',
  load: 'Its file could not be loaded ({detail}). Choose another model in Settings.',
  crash: 'It stopped unexpectedly ({detail}). Try again, or choose a smaller model in Settings.',

  notGguf: '{name} is not a GGUF model file. Choose a file that ends in .gguf.',
  cutOff: '{name} is cut off: part of the model is missing. Download it again.',
  notChat:
    '{name} is not a whole chat model: it is an add-on, or one part of a split file. Choose a single-file model.',
  tooLarge: '{name} is too large: it is {size}, and the limit is {limit}. Choose a smaller model or quantisation.',
  noSpace: 'There is not enough free space: {name} needs {needed}, and {free} is free. Free some space and try again.',
  diskFull: 'The disk filled up while {name} was being saved. Free some space and try again.',
  unreadable: '{name} could not be read from the disk. Choose it again.',
  alreadyThere: 'There is already a model named {name}. Delete it first to replace it.',

  badAddress: 'That is not the address of a .gguf file. Copy the file’s download link from the model hub.',
  hubUnreachable: 'Could not reach {host}. Check the address and your connection.',
  hubMissing: '{host} has no such file ({status}). Check the address.',
  hubGated: '{host} gives this file only to signed-in users. Download it there, then use Import model.',
  hubFault: '{host} answered with an error ({status}). Try again later.',
  brokeOff: 'The download broke off. Resume it to go on from where it stopped.',
  wrongHash: 'The download does not match the hub’s hash (SHA-256), so it was deleted. Try again.',
});
