export function splitDataUrl(url: string): { mimeType: string; data: string } {
  return { mimeType: url.slice('data:'.length, url.indexOf(';')), data: url.slice(url.indexOf(',') + 1) };
}

export function dataUrlToBlob(url: string): Blob {
  const { mimeType, data } = splitDataUrl(url);
  return new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))], { type: mimeType });
}
