import { PANEL_PORT } from '../core/endpoints/runs';

chrome.runtime.connect({ name: PANEL_PORT });
