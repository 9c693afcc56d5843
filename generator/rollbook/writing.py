"""Writes a command's files all together or not at all, and overwrites nothing unasked.

Each file is first written beside its target. Only then are they renamed into place, and a failure undoes every step.
"""

import errno
import os
import shutil
from collections.abc import Collection, Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

# A Path is a file to copy.
Content = str | bytes | Path

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class WriteError(Exception):
    """Nothing was written, for the reason given."""


def write_files(
    files: Mapping[Path, Content], *, replace: Collection[Path] = (), remove: Collection[Path] = (), advice: str = ""
) -> None:
    """Only the paths in `replace` may exist already. `advice` tells the user what to do about any other that does."""
    if taken := [path for path in files if os.path.lexists(path) and (path not in replace or path.is_dir())]:
        raise WriteError(f"{taken[0]} is there already, so nothing was written. {advice}".rstrip())
    try:
        with ExitStack() as undo, ExitStack() as scratch:
            # A linked file is written through its link.
            staged = {path.resolve(): content for path, content in files.items()}
            benches = {folder: _bench(folder, undo, scratch) for folder in {path.parent for path in (*staged, *remove)}}
            for path, content in staged.items():
                _stage(content, benches[path.parent] / "new" / path.name, path)
            with ExitStack() as restore:
                for path in staged:
                    _swap_in(path, benches[path.parent], restore)
                for path in remove:
                    restore.callback(os.replace, path.replace(benches[path.parent] / "old" / path.name), path)
                restore.pop_all()
            undo.pop_all()
    except OSError as error:
        raise WriteError(f"Nothing was written. {explain(error)}") from None


def explain(error: OSError) -> str:
    """A failure of the file system, with its file and the likely fix."""
    # A copy that fills the disk names its source first.
    name = error.filename2 if error.errno in _NO_ROOM and error.filename2 else error.filename
    path = Path(os.fsdecode(name)) if isinstance(name, str | bytes | Path) else None
    cause = f"{f'{path}: ' if path else ''}{error.strerror or error}."
    if path and path.is_symlink() and not os.path.exists(path):  # noqa: PTH110
        return f"{path} is a link to something that is not there. Fix or delete the link."
    if error.errno in _NO_ROOM:
        return f"{cause} Free some space, and try again."
    return f"{cause} Check the path and its permissions."


def differing(files: Mapping[Path, str]) -> dict[Path, str]:
    """Those of the files that do not hold their text already."""
    return {path: text for path, text in files.items() if not path.is_file() or path.read_bytes() != text.encode()}


def write_new_folder(folder: Path, files: Mapping[str, Content]) -> None:
    """Fills a folder that is missing, or holds only hidden files such as `.git`. Names are relative to it."""
    if folder.is_file() or any(folder.glob("[!.]*")):
        raise WriteError(f"{folder} is in use, so nothing was written. Name a new or empty folder.")
    write_files({folder / name: content for name, content in files.items()}, advice="Name a new or empty folder.")


def _bench(folder: Path, undo: ExitStack, scratch: ExitStack) -> Path:
    """A temporary folder inside `folder`, since a rename is atomic only within one file system."""
    for missing in reversed([one for one in (folder, *folder.parents) if not one.exists()]):
        missing.mkdir()
        undo.callback(missing.rmdir)
    bench = Path(scratch.enter_context(TemporaryDirectory(prefix=".rollbook-", dir=folder)))
    (bench / "new").mkdir()
    (bench / "old").mkdir()
    return bench


def _stage(content: Content, draft: Path, target: Path) -> None:
    if isinstance(content, Path):
        shutil.copyfile(content, draft)
    else:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
    if target.exists():
        shutil.copymode(target, draft)


def _swap_in(target: Path, bench: Path, restore: ExitStack) -> None:
    kept = shutil.copy2(target, bench / "old" / target.name) if target.exists() else None
    (bench / "new" / target.name).replace(target)
    if kept:
        restore.callback(os.replace, kept, target)
    else:
        restore.callback(target.unlink)
