import type { Plugin } from 'vite';

/** wllama names a build on a content network for older browsers. It is never used, and stores reject a package that names remote code. */
export function noRemoteCode(): Plugin {
  return {
    name: 'no-remote-code',
    transform: {
      filter: { id: /@wllama\/wllama\/esm\/index\.js$/ },
      handler: (code) => ({ code: code.replaceAll(/https:\/\/cdn\.jsdelivr\.net\/[^"'`]+/g, ''), map: null }),
    },
  };
}
