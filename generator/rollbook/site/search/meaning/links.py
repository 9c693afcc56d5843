"""Links each everyday word of the book's language to the records nearest to it in meaning.

scripts/search/meaning.js describes the result, and puts a query's words together.
"""

import re
from collections import Counter, defaultdict
from hashlib import sha256
from pathlib import Path
from typing import Any

import numpy as np
from pydantic_core import to_json
from wordfreq import top_n_list

from rollbook.site.search.meaning.cache import cached_vectors
from rollbook.site.search.meaning.errors import setting_error
from rollbook.site.search.meaning.model import SentenceModel, Vectors, unit_length
from rollbook.site.search.records import Collection, Record, in_one_system

EVERYDAY_WORDS = 50_000
# By a word's rank in the language. A common word comes with others, so it must reach more records for them to agree on.
_LINKS_BY_RANK = ((4_000, 48), (15_000, 20))
_LINKS_OF_BOOK_WORD = 24
_LINKS_OF_RARE_WORD = 6
# Cosines.
_UNRELATED = 0.1
_LEAST_LINKED = 0.12
_LEAST_FOR_RARE_WORD = 0.26
_CLOSEST = 0.5
_SAME_WORD = 0.8
_LEVELS = 8
_SHARES = {"name": 0.3, "opening": 0.35, "sentences": 0.35}
_OPENING_CHARACTERS = 350
_SENTENCES = 4
_LEAST_PROSE_FIELD = 80
_WORDS_AT_ONCE = 1_000
_CREDIT = "The everyday words are from wordfreq, by Robyn Speer, whose data is under CC BY-SA 4.0."
_WORD = re.compile(r"[^\W\d_]{2,30}")
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s|\n")


def word_links(collections: list[Collection], model: SentenceModel, language: str, cache: Path) -> dict[str, Any]:
    typed = [(collection["type"], record) for collection in collections for record in collection["records"]]
    # A table's row or an entry's part is found through the section or entry that holds it.
    records = {place: record for place, (type_, record) in enumerate(typed) if type_ not in ("row", "part")}
    links: dict[str, list[int] | str] = {}
    if records:
        everyday = _everyday_words(language)
        own = _own_words(list(records.values()))
        rarer = sorted(own.difference(everyday))
        word_vectors = cached_vectors(everyday, model, cache.with_name("everyday words.npz"))
        # What all words share says nothing of any one.
        common = word_vectors.mean(axis=0)
        if rarer:
            word_vectors = np.vstack([word_vectors, cached_vectors(rarer, model, cache / "words.npz")])
        record_vectors = _record_vectors(list(records.values()), model, cache / "texts.npz")
        words = [*everyday, *rarer]
        first_forms = _first_forms(words, word_vectors := unit_length(word_vectors - common))
        ranks = [rank for rank, word in enumerate(words) if word not in first_forms]
        ids = np.array(list(records))
        for start in range(0, len(ranks), _WORDS_AT_ONCE):
            some = ranks[start : start + _WORDS_AT_ONCE]
            for rank, cosines in zip(some, word_vectors[some] @ record_vectors.T, strict=True):
                if nearest := _nearest(cosines, ids, rank, is_own=words[rank] in own):
                    links[words[rank]] = nearest
        links |= {word: first for word, first in first_forms.items() if first in links}
    return {"version": sha256(to_json(links)).hexdigest()[:16], "credit": _CREDIT, "words": links}


def _everyday_words(language: str) -> list[str]:
    """The commonest first."""
    try:
        return [word for word in top_n_list(language, EVERYDAY_WORDS) if _WORD.fullmatch(word)]
    except LookupError:
        raise setting_error(f'There is no list of everyday words in "{language}". Remove the setting.') from None


def _own_words(records: list[Record]) -> set[str]:
    """Those of the book's names, and any that its text uses more than once."""
    counts = Counter(word for record in records for word in _WORD.findall(_prose_of(record).lower()))
    named = {word for record in records for word in _WORD.findall(record["name"].lower())}
    return named | {word for word, count in counts.items() if count > 1}


def _prose_of(record: Record) -> str:
    long_fields = [fact[1] for fact in record.get("facts", ()) if len(fact[1]) > _LEAST_PROSE_FIELD]
    return in_one_system("\n".join([record.get("text", ""), *long_fields])).strip()


def _record_vectors(records: list[Record], model: SentenceModel, cache: Path) -> Vectors:
    """A blend of each record's name, its opening, and its first sentences one by one."""
    parts: list[tuple[int, float, str]] = []
    for place, record in enumerate(records):
        name, prose = record["name"], _prose_of(record)
        sentences = [one[:_OPENING_CHARACTERS] for one in _SENTENCE_END.split(prose, _SENTENCES)[:_SENTENCES] if one]
        parts += [(place, _SHARES["name"], name), (place, _SHARES["opening"], f"{name}. {prose[:_OPENING_CHARACTERS]}")]
        parts += [(place, _SHARES["sentences"] / len(sentences or [name]) ** 0.7, one) for one in sentences or [name]]
    places, shares, texts = zip(*parts, strict=True)
    vectors = cached_vectors(texts, model, cache) * np.array(shares, dtype=np.float32)[:, None]
    blended = np.zeros((len(records), vectors.shape[1]), dtype=np.float32)
    np.add.at(blended, list(places), vectors)
    # What all the book's records share tells none apart. A few records say little of what that is.
    return unit_length(blended - blended.sum(axis=0) / (len(records) + 10))


def _first_forms(words: list[str], vectors: Vectors) -> dict[str, str]:
    """For a word such as "wolves", the commoner form whose links it can share."""
    alike: dict[str, list[int]] = defaultdict(list)
    forms = {}
    for rank, word in enumerate(words):
        earlier = alike[word[:3]]
        cosines = vectors[earlier] @ vectors[rank]
        if earlier and cosines.max() > _SAME_WORD:
            forms[word] = words[earlier[cosines.argmax()]]
        else:
            earlier.append(rank)
    return forms


def _nearest(cosines: Vectors, ids: Any, rank: int, *, is_own: bool) -> list[int]:
    most = next((count for limit, count in _LINKS_BY_RANK if rank < limit), 0)
    if not (rank < _LINKS_BY_RANK[0][0] or is_own or cosines.max() >= _LEAST_FOR_RARE_WORD):
        return []
    most = min(len(cosines), max(most, _LINKS_OF_BOOK_WORD if is_own else _LINKS_OF_RARE_WORD))
    places = np.sort(np.argpartition(cosines, -most)[-most:])
    nearness = np.clip((cosines[places] - _UNRELATED) / (_CLOSEST - _UNRELATED), 0, 1)
    levels = np.rint(np.sqrt(nearness) * _LEVELS).astype(int)
    kept = cosines[places] >= _LEAST_LINKED
    return list((np.diff(ids[places][kept], prepend=0) * _LEVELS + levels[kept] - 1).tolist())
