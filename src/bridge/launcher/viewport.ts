import type { DevToolsPipe } from './devtools-pipe';
import type { Target } from './worker-target';

const VIEWPORT = { width: 1280, height: 720 };

/** The last two keep away the debugging bar and the warning about switches, which take room from the page. */
export const VIEWPORT_SWITCHES = [
  `--window-size=${VIEWPORT.width},${VIEWPORT.height}`,
  '--silent-debugger-extension-api',
  '--test-type',
];

/** `--window-size` counts the toolbar too. A browser that lacks the command keeps that size. */
export async function fitViewport(devTools: DevToolsPipe): Promise<void> {
  try {
    const { targetInfos } = await devTools.send<{ targetInfos: Target[] }>('Target.getTargets');
    const targetId = targetInfos.find(({ type }) => type === 'page')?.targetId;
    const { windowId } = await devTools.send<{ windowId: number }>('Browser.getWindowForTarget', { targetId });
    await devTools.send('Browser.setContentsSize', { windowId, ...VIEWPORT });
  } catch {
    return;
  }
}
