import { catalogue } from '../../lib/text';

export const text = catalogue('obsidian', {
  connected: 'Connected to Obsidian (Local REST API {version}).',
  noKey: 'Paste the API key from Obsidian’s Local REST API settings first.',
  badFolder: 'The Obsidian folder “{folder}” is not a folder inside the vault. Change it in Settings.',
  httpOnSecurePort: 'Port 27124 speaks HTTPS. Use https://, or turn on the plugin’s HTTP server and use port 27123.',
  certificate:
    'Obsidian did not answer. Is it open? On HTTPS the browser must also trust the plugin’s own certificate: get it from {address}/obsidian-local-rest-api.crt, or turn on the plugin’s HTTP server and use port 27123.',
  closed:
    'Obsidian did not answer at {address}. Open it, and turn on the HTTP server in the Local REST API settings, which is off by default.',
  notWritten: 'Obsidian accepted the note but does not show it. Look at {path}, then retry.',
  you: 'You',
  leftOut: 'This turn drew on a private site, so it stayed on the device.',
  stopped: 'Stopped.',
});
