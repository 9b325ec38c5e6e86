"""The links between the README and the pages in docs/."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose_of(page):
    """The page without its blocks of code, in which `#` starts no heading."""
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def links_in(page):
    """Each link or picture that points into the repository, as its file and its anchor."""
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', prose_of(page)):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (page.parent / (path or page.name)).resolve(), anchor


def anchors_in(page):
    """The anchors that GitHub makes of the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for file, anchor in links_in(page):
        assert file.exists()
        if anchor:
            assert anchor in anchors_in(file), file


def test_the_readme_links_to_every_page():
    readme, *others = PAGES
    linked = {file for file, _anchor in links_in(readme)}
    assert set(others) - linked == set()


def test_every_picture_is_shown():
    linked = {file for page in PAGES for file, _anchor in links_in(page)}
    assert set((ROOT / "docs" / "pictures").iterdir()) - linked == set()
