"""The command lines that each release was asked, and what is kept of their output."""

import csv
import io
import json

TYPED = "dog,cat\nwork,envy\nwrok,play\ndog,work\nlonely\ncard,word\n"
# The values of these keys may change: they are wording, times, places, or from the bundled books.
FREE = {
    *("message", "reason", "problem", "notes", "description"),
    *("seconds", "queries", "path", "sql", "analyse_command"),
    *("clue", "sense", "senses", "audience", "topics"),
}
# The keys of an empty list's items, which nobody can tell. A seed may leave no word out, say.
UNSEEN = {}


def in_both_formats(*lines):
    return [f"{line} --format {format}" for line in lines for format in ("json", "csv")]


# These are asked of the eleven words in the release's dump, and their answers are kept.
FOR_ANSWERS = [
    *in_both_formats(
        "solve card word",
        "solve cold warm --all --limit 3",
        "solve cold warm --common --min-score 60 --avoid word",
        "solve xard word --any-ends --moves change,anagram,add-remove --no-proper",
        "solve card worm --via cold --all --limit 3",
        "solve cold warm --easiest",
        "solve cold warm --steps 6",
        "neighbours word",
        "neighbours cold --within 2",
        "check card cord word",
        "check card word",
        "hardest --length 4 --limit 5",
        "crossword c-r- --sort score --with r --without u",
        "builder 'card?' --require d --min-length 4 --limit 9",
        "anagram droc --max-words 2 --limit 9",
        "find 'c* & /droc'",
        "wordle cold=.g.g --best 2",
        "fill c.rd --slot 1A",
        "boggle solve car/wod",
        "boggle solve car/wod --word card",
        "stats",
        "stats --length 4 --distances",
        "sql 'SELECT word, score FROM words WHERE degree > :n ORDER BY 1 LIMIT 3' --param n=2",
        "sql \"SELECT distance('cold', 'warm') AS steps, ladder('cold', 'warm') AS ladder\"",
    ),
    "define cord --format json",
    "batch --format csv",
    "batch --format jsonl",
    "batch --count --format csv",
    "batch --easiest --format csv",
    "export --word cord --within 1 --format csv",
    "batch --steps-only --strict --format csv",
    "export --length 4 --format csv",
]

# These depend on a seed, a bundled list or a method, so only their keys and columns are kept.
FOR_KEYS = [
    *in_both_formats(
        "ingest - --form words --db ./new.db",
        "schema --db ./old.db",
        "upgrade --db ./old.db",
        "solve cold warm --explain --db modern",
        "puzzle --steps 4 --seed 1 --answers --db modern",
        "boggle shake --seed 1",
        "calendar --from 2027-01-04 --days 2 --seed 1 --db english",
        "worksheet ladders --count 1 --seed 1 --db english",
        "worksheet boggle --count 1 --seed 1 --db english",
        "define cord --db english",
        "fill qu.z --db english",
        "grid layout cat --size 3 --seed 1 --db english",
    ),
    *(
        f"worksheet {kind} --words - --seed 1 --db english --format json"
        for kind in ("search", "crisscross", "scramble", "long-ladder", "builder", "mini")
    ),
    "worksheet match --words - --seed 1 --db english --format json",
    "worksheet gaps --words - --seed 1 --db english --format json",
    "words add curd --db ./old.db --format json",
    "grid check cat/ore/wex --db english --format json",
    "grid export cat/ore/wed --output a.ipuz --db english --format json",
    "site site --from 2027-01-01 --days 1 --seed 1 --db english --format json",
]


def answer(line, out):
    """A command's output, parsed. A table has the place of each column, and its rows."""
    if line.endswith("csv"):
        header, *rows = csv.reader(io.StringIO(out))
        places = {name: place for place, name in enumerate(header)}
        return [places, *(dict(zip(header, row, strict=True)) for row in rows)]
    return list(map(json.loads, out.splitlines() if line.endswith("jsonl") else [out]))


def steady(value):
    """An answer without the values that may change. A Boggle word's `path` is not one of them."""
    if isinstance(value, list):
        return list(map(steady, value))
    if not isinstance(value, dict):
        return value
    free = FREE - {"path"} if isinstance(value.get("path"), list) else FREE
    return {key: "free" if key in free else steady(item) for key, item in value.items()}


def keys(value):
    """The keys of an answer, nested as they are in it. A list has those of all its items."""
    values = {}
    for record in records(value):
        for key, inner in record.items():
            values.setdefault(key, []).append(inner)
    return {key: keys(inner) if inner != [[]] else UNSEEN for key, inner in values.items()}


def records(value):
    if isinstance(value, list):
        return [record for item in value for record in records(item)]
    return [value] if isinstance(value, dict) else []
