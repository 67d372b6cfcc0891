/** What apps need from the browser. */
export interface AppPlatform {
  hideOriginFrom(url: string): Promise<void>;
  /** Apart from the settings, so that no backup holds what is kept here. Writing `undefined` deletes a value. */
  secrets: {
    read<Value>(key: string): Promise<Value | undefined>;
    write(key: string, value: unknown): Promise<void>;
  };
  signInWindow: {
    redirectUrl(): string;
    /** Resolves with the address that the page was sent back to, or undefined when the user closed the window. */
    open(url: string): Promise<string | undefined>;
  };
}
