#!/usr/bin/env python3
"""Copies prompts/ into the marked places of plugin/. With --check, only fails if one is out of date."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLACE = re.compile(r"(<!-- from (\S+) -->\n).*?(<!-- end -->)", re.DOTALL)


def filled(place: re.Match[str]) -> str:
    return place[1] + (ROOT / place[2]).read_text(encoding="utf-8") + place[3]


def main() -> None:
    for path in sorted(ROOT.glob("plugin/**/*.md")):
        text = path.read_text(encoding="utf-8")
        current = PLACE.sub(filled, text)
        if current == text:
            continue
        if "--check" in sys.argv:
            sys.exit(f"{path.relative_to(ROOT)} differs from prompts/; run scripts/update_plugin.py")
        path.write_text(current, encoding="utf-8")


if __name__ == "__main__":
    main()
