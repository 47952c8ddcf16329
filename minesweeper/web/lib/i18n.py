"""Each request's language, and gettext for the templates: `_("…")` and `ngettext(…)`."""

from flask import Flask, Response, g, request, request_started

from minesweeper.translations import catalogue, languages, own_name

# The page's scripts set it too. It only spares a page from first arriving in another language.
COOKIE = "minesweeper_language"


def init_app(app: Flask) -> None:
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    # Escaped, a Cyrillic letter in the scripts' messages would take six bytes.
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    # With `newstyle`, Jinja fills in the named values itself, and escapes them.
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext=lambda message: catalogue.get().gettext(message),
        ngettext=lambda singular, plural, count: catalogue.get().ngettext(singular, plural, count),
        pgettext=lambda context, message: catalogue.get().pgettext(context, message),
        newstyle=True,
    )
    app.jinja_env.globals.update(
        browser_language=browser_language, chosen_language=chosen_language, own_names=own_names
    )
    # Sooner than any `before_request`, so that a 403 from `security` is translated too.
    request_started.connect(_enter_language, app)
    app.after_request(_name_language)
    app.teardown_request(_leave_language)


def browser_language() -> str:
    accepted = (tag for tag, quality in request.accept_languages if quality > 0)
    return languages.closest(accepted) or languages.ENGLISH


def chosen_language() -> str | None:
    """An open page names its own, so that an answer never differs from the text around it."""
    choices = request.headers.get("Game-Language", ""), request.cookies.get(COOKIE, "")
    return languages.closest(filter(None, choices))


def own_names() -> dict[str, str]:
    return {tag: own_name(languages.load(tag)) for tag in languages.tags()}


def _enter_language(_app: Flask) -> None:
    g.language = chosen_language() or browser_language()
    catalogue.set(languages.load(g.language))


def _name_language(response: Response) -> Response:
    if response.mimetype == "text/html":
        response.content_language = g.language
    return response


def _leave_language(_error: BaseException | None) -> None:
    catalogue.set(languages.load(languages.ENGLISH))
