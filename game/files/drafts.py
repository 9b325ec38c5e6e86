"""The editor's drafts. Each is a small JSON file in a folder of its own, where it cannot break any tier."""

import json
import os
from dataclasses import fields
from pathlib import Path
from typing import Any, NamedTuple

from game.errors import InputError
from game.files.atomic_write import replacing
from game.files.design_data import DAMAGE, design_as_data, design_of_data
from game.files.paths import home
from game.files.tiers.options import OPTIONS
from game.files.tiers.text_values import MAX_PAR_MULTIPLE
from game.files.user_input import read_at_most
from game.look.level_palettes import NAMED, ROLES, palette_of_roles
from game.maze.editing.sizes import check_size, is_blank
from game.rules.draft import Draft, Origin
from game.rules.level import Rules
from game.words import _

VERSION = 1
_MAX_MEGABYTES = 1


class KeptDraft(NamedTuple):
    draft: Draft
    origin: Origin | None


def _folder() -> Path:
    return home() / "drafts"


def _path_of(draft: Draft) -> Path:
    return _folder() / f"{draft.token}.json"


def draft_paths() -> list[Path]:
    """Return the files of all drafts, with the one that was changed last at the front."""
    try:
        return sorted(_folder().glob("[!.]*.json"), key=os.path.getmtime, reverse=True)
    except OSError:
        return []


def write_draft(draft: Draft, origin: Origin | None) -> None:
    """Write a draft atomically, or raise OSError."""
    rules = {}
    for rule in fields(Rules):
        if getattr(draft.rules, rule.name) != rule.default:
            rules[rule.name] = getattr(draft.rules, rule.name)
    stored = {
        "version": VERSION,
        "name": draft.name,
        "palette": draft.palette,
        "carve_time": draft.carve_time,
        "rules": rules,
        "origin": [str(origin.file), origin.name, origin.record_key] if origin else None,
        "design": design_as_data(draft.design),
    }
    _folder().mkdir(parents=True, exist_ok=True)
    with replacing(_path_of(draft)) as file:
        file.write(json.dumps(stored).encode())


def discard_draft(draft: Draft) -> None:
    """Remove a draft's file if it has one, or raise OSError."""
    if _path_of(draft).exists():
        _path_of(draft).unlink()


def read_draft(path: Path) -> KeptDraft:
    """Read a draft, or raise InputError. A file that cannot be read is left as it is."""
    try:
        stored = json.loads(read_at_most(path, _MAX_MEGABYTES))
        if stored["version"] == VERSION:
            return _kept_draft(stored, path.stem)
    except (*DAMAGE, RecursionError):
        raise InputError(
            _("The draft {file} is damaged, and has been left as it is.", file=path.name)
        ) from None
    raise InputError(_("The draft {file} is from a newer release of the game.", file=path.name))


def _kept_draft(stored: Any, token: str) -> KeptDraft:
    design = design_of_data(stored["design"])
    check_size(design.grid.width, design.grid.height)
    rules = Rules(**{key: _checked(key, value) for key, value in stored["rules"].items()})
    carve_time = _checked("carve_time", stored["carve_time"])
    draft = Draft(design, rules, str(stored["name"]), _checked_palette(stored["palette"]), carve_time, token)
    if stored["origin"] is None:
        return KeptDraft(draft, None)
    file, name, record_key = stored["origin"]
    return KeptDraft(draft, Origin(Path(file), str(name), str(record_key)))


def _checked(key: str, number: float) -> Any:
    """Put a stored number through the same checks as in a tier file."""
    if key == "par_multiple":
        if not 0 < number <= MAX_PAR_MULTIPLE:
            raise ValueError("the multiple of par is out of range")
        return number
    return OPTIONS[key].read_text(f"{number:f}".rstrip("0").rstrip("."))


def _checked_palette(text: str) -> str:
    if text in NAMED:
        return text
    return palette_of_roles({role: int(word, 16) for role, word in zip(ROLES, text.split(), strict=True)})


class Keeper:
    """Keeps on disk the draft that an editor shows, for as long as it holds work that is nowhere else."""

    def __init__(self, first: Draft, origin: Origin | None, is_unsaved: bool) -> None:
        """`is_unsaved` says that even the unchanged draft is work that no level, code or file holds."""
        # An editor may go through several drafts, as each grid has its own. These are by their tokens.
        self._origins = {first.token: origin}
        self._safe_elsewhere = {} if is_unsaved else {first.token: first}
        self._last_kept = None if is_unsaved else first

    def origin_of(self, draft: Draft) -> Origin | None:
        return self._origins.get(draft.token)

    def is_saved(self, draft: Draft) -> bool:
        """Whether a tier file has the level just as it is."""
        return self.origin_of(draft) is not None and not self.holds_work(draft)

    def holds_work(self, draft: Draft) -> bool:
        is_untouched = draft == Draft(draft.design, token=draft.token) and is_blank(draft.design)
        return not is_untouched and draft != self._safe_elsewhere.get(draft.token)

    def is_behind(self, draft: Draft) -> bool:
        return draft is not self._last_kept

    def keep(self, draft: Draft) -> None:
        """Bring the draft's file up to date, or raise OSError."""
        if self.holds_work(draft):
            write_draft(draft, self.origin_of(draft))
        else:
            discard_draft(draft)
        self._last_kept = draft

    def note_saved(self, draft: Draft, origin: Origin) -> None:
        """Note that a tier file now has this version. The next `keep` then removes the draft's file."""
        self._origins[draft.token] = origin
        self._safe_elsewhere[draft.token] = draft
        self._last_kept = None
