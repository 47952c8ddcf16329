"""Each new profile would compile the engine's bytecode. To save time, the first passes it on."""

from urllib.parse import urlsplit

_OPEN = """async (root) => {
  const result = (request) => new Promise((go) => (request.onsuccess = () => go(request.result)));
  const opening = indexedDB.open(`minesweeper${root}engine`);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const database = await result(opening);
  const files = database.transaction("files", "readwrite").objectStore("files");
  database.close();
  return { files, result };
}"""
_FIND = f"""async (root) => {{
  const {{ files, result }} = await ({_OPEN})(root);
  return (await result(files.getAllKeys())).find((key) => key.startsWith("bytecode"));
}}"""
_READ = f"""async (root) => {{
  const key = await ({_FIND})(root);
  const {{ files, result }} = await ({_OPEN})(root);
  const {{ standardLibrary, application }} = await result(files.get(key));
  const asText = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return [key, btoa(asText(standardLibrary)), btoa(asText(application))];
}}"""
_WRITE = f"""async ([root, key, ...parts]) => {{
  const [standardLibrary, application] = parts.map(atob).map((text) => {{
    const bytes = new Uint8Array(text.length);  // a plain loop, as there are millions
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return bytes;
  }});
  const {{ files, result }} = await ({_OPEN})(root);
  await result(files.put({{ standardLibrary, application }}, key));
}}"""

_known = []


def remember(page, url):
    if not _known:
        _known.extend(page.evaluate(_READ, urlsplit(url).path))


def spoil(page, url):
    key, standard_library, application = _known
    page.evaluate(_WRITE, [urlsplit(url).path, key, standard_library, application[:400]])


def is_stored(page, url):
    return page.evaluate(_FIND, urlsplit(url).path) is not None


def pass_on(page, url):
    if _known:
        page.goto(f"{url}help")
        page.evaluate(_WRITE, [urlsplit(url).path, *_known])
