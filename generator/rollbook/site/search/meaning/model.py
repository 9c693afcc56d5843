"""A sentence model in ONNX, from the Hugging Face hub or a folder."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from rollbook.site.search.meaning.errors import setting_error

Vectors: TypeAlias = NDArray[np.float32]

# The smallest first.
_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_TOKENIZER = ("tokenizer.json",)
_MOST_TOKENS = 128
_BATCH = 32


class SentenceModel:
    def __init__(self, source: str, project: Path) -> None:
        """`source` is a folder, from the project's, or else a name on the hub."""
        self._source = source
        self._folder = project / Path(source).expanduser()
        self._weights, self._tokenizer_file = self._find(_WEIGHTS), self._find(_TOKENIZER)
        self.digest = sha256(self._weights.read_bytes() + self._tokenizer_file.read_bytes()).hexdigest()

    def embed(self, texts: Sequence[str]) -> Vectors:
        """A vector of length 1 for each text: the mean of its tokens'."""
        tokenizer, session = self._loaded
        tokens = [tokenizer.encode(text, padding=None, truncation=Truncation(_MOST_TOKENS)).ids for text in texts]
        # Texts of one length need no padding.
        by_length: dict[int, list[int]] = defaultdict(list)
        for place, ids in enumerate(tokens):
            by_length[len(ids)].append(place)
        vectors: dict[int, Vectors] = {}
        for places in by_length.values():
            for start in range(0, len(places), _BATCH):
                batch = places[start : start + _BATCH]
                ids = np.array([tokens[place] for place in batch], dtype=np.int64)
                inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
                output = session.run(None, {wanted.name: inputs[wanted.name] for wanted in session.get_inputs()})[0]
                vectors.update(zip(batch, output.mean(axis=1) if output.ndim == 3 else output, strict=True))
        return unit_length(np.array([vectors[place] for place in range(len(texts))]))

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        try:
            tokenizer = Tokenizer.from_file(self._tokenizer_file).compile()
            session = onnxruntime.InferenceSession(self._weights, providers=["CPUExecutionProvider"])
        except Exception as error:  # ONNX Runtime's errors share no narrower class.
            raise setting_error(f'The model "{self._source}" cannot be read. Get it afresh. {error}') from None
        if not {wanted.name for wanted in session.get_inputs()} <= {"input_ids", "attention_mask", "token_type_ids"}:
            raise setting_error(f'"{self._source}" is not a sentence model. Choose one made for sentence similarity.')
        return tokenizer, session

    def _find(self, names: Sequence[str]) -> Path:
        lacking = setting_error(f'"{self._source}" has no {names[-1]}. Choose a model that comes in ONNX.')
        if self._folder.is_dir():
            if found := next((self._folder / name for name in names if (self._folder / name).is_file()), None):
                return found
            raise lacking
        try:
            # A model that has been downloaded once needs no network.
            for local_only in (True, False):
                for name in names:
                    with suppress(EntryNotFoundError):
                        return Path(hf_hub_download(self._source, name, local_files_only=local_only))
        except (OSError, ValueError):
            pass
        raise setting_error(
            f'"{self._source}" is no folder, and its {names[-1]} could not be downloaded from Hugging Face. Check the'
            " name and the connection, or give the folder of a model that comes in ONNX."
        )


def unit_length(vectors: Vectors) -> Vectors:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-9), dtype=np.float32)
