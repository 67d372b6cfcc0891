/** See `scripts/vite/deferred-imports.ts`. Call as `load<typeof import('./file')>()`. */
declare module '*?deferred' {
  export default function load<Module>(): Module;
}
