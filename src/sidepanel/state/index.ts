export { chatId, openChat, selectChat } from './chat';
export { attach, attachments, compose, draft, MOST_FILES } from './draft';
export { send } from './send';
export { saveSettings, settings } from './settings';
export { dialog, view, windowId } from './view';
