import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../../browser/messaging';
import { isSignedInToApp, signInToApp, signOutOfApp } from '../../core/endpoints/integrations';
import { TaskButton, useTask } from '../ui';
import { text } from './text';

/** `checks` counts the tests of the app, any of which may find that its sign-in has ended. */
export function AppSignIn({ name, checks }: { name: string; checks: number }): JSX.Element {
  const [isSignedIn, setSignedIn] = useState(false);
  const signingIn = useTask<void>();
  const signingOut = useTask<void>();
  useEffect(() => {
    call(isSignedInToApp, { name }).then(setSignedIn, () => setSignedIn(false));
  }, [name, checks, signingIn.isRunning, signingOut.isRunning]);
  return (
    <div class="flex flex-wrap gap-2 [&>div]:order-last [&>div]:w-full">
      {isSignedIn && <p class="w-full text-xs text-success">{text.signedIn()}</p>}
      <TaskButton task={signingIn} work={() => call(signInToApp, { name })}>
        {isSignedIn ? text.signInAgain() : text.signIn()}
      </TaskButton>
      {isSignedIn && (
        <TaskButton task={signingOut} work={() => call(signOutOfApp, { name })}>
          {text.signOut()}
        </TaskButton>
      )}
    </div>
  );
}
