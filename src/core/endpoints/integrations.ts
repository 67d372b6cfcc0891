import { z } from 'zod';
import { endpoint } from './endpoint';

const namedApp = z.object({ name: z.string().max(60) });

/** Each replies with a sentence on what works, or fails with the cause and the fix. */
export const testObsidian = endpoint<string>()('obsidian.test', z.object({}));
export const testWebSearch = endpoint<string>()('search.test', z.object({}));
export const testApp = endpoint<string>()('apps.test', namedApp);

export const isSignedInToApp = endpoint<boolean>()('apps.isSignedIn', namedApp);
export const signInToApp = endpoint()('apps.signIn', namedApp);
export const signOutOfApp = endpoint()('apps.signOut', namedApp);
