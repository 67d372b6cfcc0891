import type { Plugin } from 'vite';

export function encoderFiles(): Plugin {
  return { name: 'encoder-files' };
}
