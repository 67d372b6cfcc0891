export interface Suggestion {
  /** What is entered when it is picked. */
  content: string;
  description: string;
}

interface Omnibox {
  hint(): string;
  suggest(typed: string): Promise<Suggestion[]>;
  enter(typed: string, windowId: number): Promise<void>;
}

/** Chrome reads a suggestion as XML. */
const escaped = (words: string): string =>
  words.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/\p{Cc}/gu, ' ');

export function listenToOmnibox({ hint, suggest, enter }: Omnibox): void {
  // Chrome opens the side panel only if that is asked before any `await`, so the window is looked up beforehand.
  let windowId: number | undefined;
  async function findWindow(): Promise<number> {
    windowId = (await chrome.windows.getLastFocused()).id;
    if (windowId === undefined) throw new Error('The focused window has no id.');
    return windowId;
  }
  chrome.omnibox.onInputStarted.addListener(() => {
    void findWindow();
    void chrome.omnibox.setDefaultSuggestion({ description: escaped(hint()) });
  });
  chrome.omnibox.onInputChanged.addListener((typed, show) => {
    void findWindow();
    void suggest(typed).then((found) => show(found.map((one) => ({ ...one, description: escaped(one.description) }))));
  });
  chrome.omnibox.onInputEntered.addListener(async (typed) => {
    if (typed.trim()) await enter(typed, windowId ?? (await findWindow()));
  });
}
