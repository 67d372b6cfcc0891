export { chatId, newChat, openChat, selectChat, turns } from './chat';
export { attach, attachments, compose, draft } from './draft';
export { send } from './send';
export { saveSettings, settings } from './settings';
export { dialog, view, windowId } from './view';
