"""The words on a page, to find any that bypass the catalogue."""

import re

import polib

from minesweeper.translations import languages, own_name

# All that is shown or spoken, hidden dialogs and templates included.
WORDS = """() => {
  const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
  const all = [document.body, ...templates].flatMap((root) => [...root.querySelectorAll("*")]);
  const spoken = ["aria-label", "aria-valuetext", "title", "data-done-text"];
  const parts = all.filter((one) => !one.matches("noscript, textarea")).flatMap((one) => [
    ...spoken.map((name) => one.getAttribute(name) ?? ""),
    ...[...one.childNodes].map((node) => (node instanceof Text ? node.data : "")),
  ]);
  return [document.title, ...parts].map((part) => part.trim()).filter(Boolean);
}"""


def latin_words(text):
    return set(re.findall(r"[A-Za-z]{2,}", re.sub(r"%\(\w+\)s|http://\S*", " ", text)))


def allowed_in(tag):
    """Such as ZiNi and CSV, and the languages' own names."""
    catalogue = polib.pofile(languages.FOLDER / f"{tag.replace('-', '_')}.po")
    texts = [text for entry in catalogue for text in (entry.msgstr, *entry.msgstr_plural.values())]
    return latin_words(" ".join(texts + [own_name(languages.load(t)) for t in languages.tags()]))
