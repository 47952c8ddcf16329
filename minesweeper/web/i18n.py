"""Gettext for the templates: `_("…")`, `ngettext(…)` and `{% trans %}`."""

from flask import Flask

from minesweeper.translations import catalogue


def init_app(app: Flask) -> None:
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    # With `newstyle`, Jinja fills in the named values itself, and escapes them.
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda message: catalogue.get().gettext(message),
        ngettext=lambda singular, plural, count: catalogue.get().ngettext(singular, plural, count),
        newstyle=True,
    )
