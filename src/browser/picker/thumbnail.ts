import type { PickedElement } from '../../core/integrations/picker';
import type { Tab } from '../../core/tabs/tabs';

const LONGEST_SIDE = 192;
const WHOLE = { x: 0, y: 0, width: 1, height: 1 };

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

export async function thumbnail(tab: Tab, area: PickedElement['area'] = WHOLE): Promise<string | undefined> {
  if (!tab.active) return undefined;
  const capture = await chrome.tabs.captureVisibleTab(tab.windowId, { format: 'jpeg', quality: 90 });
  const screen = await createImageBitmap(await (await fetch(capture)).blob());
  const [left, top] = [Math.max(area.x, 0) * screen.width, Math.max(area.y, 0) * screen.height];
  const width = Math.min(area.x + area.width, 1) * screen.width - left;
  const height = Math.min(area.y + area.height, 1) * screen.height - top;
  if (width < 1 || height < 1) return undefined;

  const scale = Math.min(LONGEST_SIDE / Math.max(width, height), 1);
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = canvas.getContext('2d');
  if (!context) return undefined;
  context.drawImage(screen, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return dataUrlOf(await canvas.convertToBlob({ type: 'image/webp' }));
}
