"""Times, dates, ratios and chances, written out. Each catalogue says how its language does that."""

from datetime import date

from minesweeper.translations import _, pgettext


def decimal_mark() -> str:
    return pgettext("decimal mark", ".")


def decimal(number: float, spec: str = "g") -> str:
    return format(number, spec).replace(".", decimal_mark())


def day(when: date) -> str:
    year, month, day = when.isoformat().split("-")
    return pgettext(
        "a date in digits", "%(year)s-%(month)s-%(day)s", year=year, month=month, day=day
    )


def seconds(ms: int) -> str:
    return _("%(seconds)s s", seconds=decimal(ms // 10 / 100, ".2f"))


def rough_seconds(ms: int) -> str:
    return _("%(seconds)s s", seconds=decimal(ms / 1000, ".1f"))


def ratio(amount: int, per: int) -> str:
    return decimal(amount / per, ".2f") if per else "–"


def percent_of(part: int, whole: int) -> str:
    """In whole percent. A half rounds up, as it does in the page's scripts."""
    return _("%(percent)s\u00a0%%", percent=int(100 * (part / whole) + 0.5))


def percent(chance: float) -> str:
    """To a tenth, but never rounded to certainty."""
    shown = chance if chance in (0, 1) else min(max(chance, 0.001), 0.999)
    bound = "<" if chance < shown else ">" if chance > shown else ""
    return _("%(percent)s\u00a0%%", percent=bound + decimal(round(100 * shown, 1)))


def whole_percent(chance: float) -> str:
    """Short enough for a cell, but never rounded to certainty."""
    if 0 < chance < 0.01:
        return "<1"
    return ">99" if 0.99 < chance < 1 else str(round(100 * chance))


def odds_figure(chance: float) -> str:
    """For `data-odds`, which programs read."""
    return f"{chance:.0f}" if chance in (0, 1) else f"{min(max(chance, 0.00001), 0.99999):.5f}"
