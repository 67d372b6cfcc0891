/** Takes events before the page's elements get them. What the browser does by default, such as typing, still happens. */
export function intercept<Type extends keyof WindowEventMap>(
  types: Type[],
  signal: AbortSignal,
  react: (event: WindowEventMap[Type]) => void = () => undefined,
): void {
  const listener = (event: WindowEventMap[Type]): void => {
    event.stopImmediatePropagation();
    react(event);
  };
  for (const type of types) window.addEventListener(type, listener, { capture: true, signal });
}
