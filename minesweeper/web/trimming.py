"""Our scripts and styles as they are sent, which keeps the first load small with no build step."""

import re
from pathlib import Path

_IMPORT = re.compile(r'^@import "([\w-]+\.css)";$', re.MULTILINE)
_BLOCK_COMMENT = re.compile(r"/\*[* ].*?\*/", re.DOTALL)
_INDENT_OR_COMMENT_LINE = re.compile(r"^ *(//.*)?", re.MULTILINE)


def trimmed(path: Path) -> bytes:
    """Without comments or indentation, and with imported styles in place. Lines keep their numbers.

    This is no parser: it relies on our strings holding neither a line break nor a comment.
    """
    text = path.read_text(encoding="utf-8")
    text = _IMPORT.sub(lambda match: path.with_name(match[1]).read_text(encoding="utf-8"), text)
    text = _BLOCK_COMMENT.sub(lambda match: "\n" * match[0].count("\n"), text)
    return _INDENT_OR_COMMENT_LINE.sub("", text).encode()
