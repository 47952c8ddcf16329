"""Every catalogue has every message, no other, and the same placeholders and markup."""

import re
from collections import Counter
from gettext import c2py

import polib
import pytest

from minesweeper.translations import languages
from tests.translations.messages import extracted

PLACEHOLDER = re.compile(r"%\(\w+\)s")
MARKUP = re.compile(r"</?(?:em|strong|code)>")
COUNT = "%(num)s"

every_catalogue = pytest.mark.parametrize(
    "path", sorted(languages.FOLDER.glob("*.po")), ids=lambda path: path.stem
)


def keys(entries):
    return Counter((entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries)


def counts_by_form(catalogue):
    """For each plural form, the counts up to a million that take it."""
    rule = catalogue.metadata["Plural-Forms"]
    form_of = c2py(re.search(r"plural=(.*);", rule)[1])
    forms = range(int(re.search(r"nplurals=(\d)", rule)[1]))
    return {form: [n for n in (*range(200), 10**6) if form_of(n) == form] for form in forms}


def faults(source, translation, optional=()):
    if not translation.strip():
        yield "is empty"
    wanted, found = (set(PLACEHOLDER.findall(text)) for text in (source, translation))
    if found - wanted or wanted - found - set(optional):
        yield "has other placeholders"
    if "%" in PLACEHOLDER.sub("", translation.replace("%%", "") if "%" in source else translation):
        yield "has a stray %"
    if sorted(MARKUP.findall(source)) != sorted(MARKUP.findall(translation)):
        yield "has other markup"
    # Templates trust a translation, and put some into attributes.
    if set(MARKUP.sub("", translation)) & set('<>&"'):
        yield 'has one of <, >, & and "'


def faults_in_entry(entry, counts):
    if not entry.msgid_plural:
        yield from faults(entry.msgid, entry.msgstr)
    elif sorted(entry.msgstr_plural) != sorted(counts):
        yield "has the wrong number of forms"
    else:
        for form, translation in entry.msgstr_plural.items():
            # "One mine" may be spelt out, but not in Russian, whose form for 1 is that of 21 too.
            optional = [COUNT] if set(counts[form]) <= {0, 1} else []
            yield from faults(entry.msgid_plural, translation, optional)


def test_the_template_is_up_to_date():
    """`make messages` mends this."""
    template = polib.pofile(languages.FOLDER / "messages.pot")
    assert [*map(str, template)] == [*map(str, extracted())]


def test_no_two_messages_share_a_singular():
    """Gettext files a message under that alone."""
    singulars = Counter((entry.msgctxt, entry.msgid) for entry in extracted())
    assert [message for message, count in singulars.items() if count > 1] == []


@every_catalogue
def test_no_entry_is_missing_or_stale(path):
    catalogue = polib.pofile(path)
    assert keys(extracted()) - keys(catalogue.translated_entries()) == Counter()
    assert keys(catalogue) - keys(extracted()) == Counter()


@every_catalogue
def test_placeholders_markup_and_plural_forms_match(path):
    catalogue = polib.pofile(path)
    counts = counts_by_form(catalogue)
    found = [(e.msgid, fault) for e in catalogue for fault in faults_in_entry(e, counts)]
    assert found == []


@every_catalogue
def test_its_conventions_are_usable(path):
    conventions = {entry.msgid: entry.msgstr for entry in polib.pofile(path) if entry.msgctxt}
    assert conventions["English"] != "English"
    assert conventions["."] in (".", ",")
