"""The player's language. Every sentence that is shown goes through here, whole.

Values are named fields, so that a translation can put them where its grammar wants them:

    tr("There is no stone on {square}.", square=name)
    trn("{count:,} move left.", "{count:,} moves left.", moves)
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use(catalogue: NullTranslations) -> None:
    """Speak this catalogue's language from now on. Until then everything is in English."""
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **fields: object) -> str:
    return _filled(_catalogue.gettext(message), fields)


def trn(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form of a message that goes with `count`, which is also a field."""
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **fields})


def trc(context: str, message: str, /, **fields: object) -> str:
    """For an English word that means several things, such as "Start" or "Back"."""
    return _filled(_catalogue.pgettext(context, message), fields)


def marked(message: str) -> str:
    """A message that is declared on import, and goes through `tr` when it is shown."""
    return message


def _filled(message: str, fields: dict[str, object]) -> str:
    return message.format_map(fields) if fields else message
