/**
 * Model files in the origin's private file system, which the worker writes and the offscreen page reads. Each is a
 * folder of numbered parts: a write there lasts only once its file is closed, and reopening a file copies all of it.
 */
export async function modelsFolder(): Promise<FileSystemDirectoryHandle> {
  return (await navigator.storage.getDirectory()).getDirectoryHandle('models', { create: true });
}

export const folderNameOf = (model: string): string => encodeURIComponent(model);

export async function modelFolder(model: string): Promise<FileSystemDirectoryHandle> {
  return (await modelsFolder()).getDirectoryHandle(folderNameOf(model), { create: true });
}

/** In order. Chrome's swap files, left by a write that was never closed, are not among them. */
export async function modelParts(model: string): Promise<File[]> {
  const handles = await Array.fromAsync((await modelFolder(model)).values());
  const parts = handles.filter((handle): handle is FileSystemFileHandle => /^\d+$/.test(handle.name));
  return Promise.all(parts.sort((a, b) => Number(a.name) - Number(b.name)).map((part) => part.getFile()));
}
