import { build } from 'vite';

await build({ logLevel: 'warn' });
console.log('Built the extension in dist/.');
