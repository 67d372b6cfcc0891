/** What an input method gives as the code of a key that it has taken, even just after the composition has ended. */
const IME_KEY_CODE = 229;

/** True for a key, such as Enter, that belongs to an input method and not to the page. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === IME_KEY_CODE;
