"""What the build writes into index.html, in every language: no Python has started when it shows."""

import html
import json
import tomllib

from knightmaze.browser.splash import NO_SCRIPT, SENTENCES
from knightmaze.language import catalogues, speaking, tr
from scripts.website import ROOT


def fields(address: str) -> dict[str, str]:
    """`address` is the site's own, if that is known. A chat needs it to find the picture."""
    sentences, no_script = {}, ""
    for code in catalogues.codes():
        with speaking(language := catalogues.load(code)):
            tag, direction = code.replace("_", "-"), "rtl" if language.is_right_to_left else "ltr"
            said = {name: tr(sentence, part="{part}") for name, sentence in SENTENCES.items()}
            sentences[code] = said | {"language": tag, "direction": direction}
            no_script += f'<p lang="{tag}" dir="{direction}">{html.escape(tr(NO_SCRIPT))}</p>'
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return {
        "address": html.escape(address and address.removesuffix("index.html").rstrip("/") + "/"),
        "description": html.escape(f"{project['description']}."),
        "noscript": no_script,
        "sentences": json.dumps(sentences, ensure_ascii=False).replace("<", "\\u003c"),
    }
