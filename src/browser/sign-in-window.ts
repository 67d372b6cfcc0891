export const signInWindow = {
  redirectUrl: (): string => chrome.identity.getRedirectURL('apps'),

  open: (url: string): Promise<string | undefined> =>
    chrome.identity.launchWebAuthFlow({ url, interactive: true }).catch((error: Error) => {
      if (/did not approve/i.test(error.message)) return undefined;
      throw error;
    }),
};
