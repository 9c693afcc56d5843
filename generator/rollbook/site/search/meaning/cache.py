"""Keeps vectors between builds, so that the model reads only what has changed."""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from uuid import uuid4
from zipfile import BadZipFile

import numpy as np

from rollbook.site.search.meaning.model import SentenceModel, Vectors


def cached_vectors(texts: Sequence[str], model: SentenceModel, file: Path) -> Vectors:
    """Afterwards the file holds these texts' vectors and no others."""
    keys = [blake2b(f"{model.digest}{text}".encode(), digest_size=8).hexdigest().encode() for text in texts]
    known = {}
    with suppress(OSError, ValueError, KeyError, EOFError, BadZipFile), np.load(file) as stored:
        known = dict(zip(stored["keys"].tolist(), stored["vectors"], strict=True))
    missing = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    if missing:
        known |= zip(missing, model.embed(list(missing.values())).astype(np.float16), strict=True)
    vectors = np.array([known[key] for key in keys])
    if missing:
        # A project that cannot be written to is only slower.
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            (file.parent / ".gitignore").write_text("*\n", encoding="utf-8")
            # Renamed into place, so that an interrupted build leaves no half of a file.
            draft = file.with_name(f".{uuid4().hex}.npz")
            np.savez(draft, keys=np.array(keys), vectors=vectors)
            draft.replace(file)
    return vectors.astype(np.float32)
