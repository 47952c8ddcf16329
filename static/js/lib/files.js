/**
 * Unlike `Blob.text`, this follows a byte order mark, as Notepad writes one for UTF-16.
 * @type {(file: Blob) => Promise<string | undefined>} None for a folder, or a file that has moved.
 */
export function readText(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.error ? undefined : String(reader.result));
    reader.readAsText(file);
  });
}
