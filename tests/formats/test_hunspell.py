import re
import shutil
import subprocess
from itertools import product
from pathlib import Path

import pytest

import ladderdb
from ladderdb import InputError
from ladderdb.core import limits

DEBIAN = Path("/usr/share/hunspell")
AFF = """SET UTF-8
FLAG long
NEEDAFFIX na
CIRCUMFIX cf
FORBIDDENWORD no
PFX Un Y 1
PFX Un 0 un .
PFX Ge Y 1
PFX Ge 0 ge/cf .
PFX El Y 1
PFX El 0 l' .
SFX Pl Y 2
SFX Pl y ies [^aeiou]y
SFX Pl 0 s [^y]
SFX Ab Y 1
SFX Ab 0 able/Pl .
SFX Tt Y 1
SFX Tt 0 t/Gecf .
SFX Ze N 1
SFX Ze 0 0 .
"""
TWO_PREFIXES = """SET UTF-8
PFX A Y 2
PFX A 0 re/B [^u]
PFX A u o/BT u[ns]
PFX B Y 1
PFX B 0 un .
PFX C N 1
PFX C do did do
SFX S Y 2
SFX S 0 s/T [^y]
SFX S y ies [^aeiou]y
SFX T Y 1
SFX T 0 ly .
"""
STEMS = ["do/ASC", "try/AS", "use/A", "dot/C"]


@pytest.fixture
def dictionary(tmp_path):
    def write(aff, *stems):
        (tmp_path / "x.aff").write_text(aff, encoding="utf-8")
        (tmp_path / "x.dic").write_text("\n".join([str(len(stems)), *stems]), encoding="utf-8")
        return tmp_path / "x.dic"

    return write


def test_affixes_cross_chain_and_heed_their_flags(ingest, dictionary):
    path = dictionary(AFF, "fly/PlEl", "do/UnAb po:verb", "sag/naTt", "mai/naZe", "undoables/no")
    assert list(ingest(path)) == ["do", "fly", "mai"]
    expected = "do doable doables flies fly gesagt mai undo undoable"
    assert list(ingest(path, inflect=True)) == expected.split()


def test_numbered_flags_aliases_and_the_language_are_read(ingest, dictionary):
    aff = "SET UTF-8\nLANG tr_TR\nFLAG num\nAF 1\nAF 7,12\nSFX 12 N 1\nSFX 12 0 lar .\n"
    assert list(ingest(dictionary(aff, "Irmak/1"), inflect=True)) == ["ırmak", "ırmaklar"]
    with ladderdb.open(ingest.report.path) as db:
        assert db.language == "tr"


def test_complex_prefixes_come_in_twos_and_suffixes_singly(ingest, dictionary):
    path = dictionary("COMPLEXPREFIXES\n" + TWO_PREFIXES, "try/AS", "do/S")
    expected = "do dos retries retry tries try unretries unretry"
    assert list(ingest(path, inflect=True)) == expected.split()


@pytest.mark.skipif(not shutil.which("hunspell"), reason="needs Debian's hunspell")
@pytest.mark.parametrize("switches", ["", "COMPLEXPREFIXES\n", "COMPLEXPREFIXES\nFULLSTRIP\n"])
def test_our_forms_are_exactly_those_that_hunspell_accepts(ingest, dictionary, switches):
    path = dictionary(switches + TWO_PREFIXES, *STEMS)
    ours = set(ingest(path, inflect=True))
    starts, ends = ["", "re", "un"], ["", "s", "ly"]
    middles = ["do", "did", "try", "tries", "use", "ose", "dot", "didt"]
    tried = ours | set(map("".join, product(starts, starts, middles, ends, ends)))
    command = ["hunspell", "-i", "utf-8", "-d", path.with_suffix(""), "-G"]
    done = subprocess.run(
        command, input="\n".join(tried) + "\n", capture_output=True, encoding="utf-8", check=True
    )
    assert ours == set(done.stdout.split())


def test_compounds_that_are_not_made_get_a_note(ingest, dictionary):
    ingest(dictionary("COMPOUNDFLAG X\n", "foot/X", "ball/X"), inflect=True)
    assert "compounds" in ingest.report.sources[0].notes[0]


def test_inflecting_needs_the_aff(ingest):
    with pytest.raises(InputError, match=r"needs the \.aff"):
        ingest("2\ncat/S\ndog/S\n", inflect=True)


def test_a_dictionary_that_would_pass_the_limit_is_refused_from_a_sample(
    ingest, dictionary, monkeypatch
):
    monkeypatch.setattr(limits, "LIST_ENTRIES", 100_000)
    rules = "".join(f"SFX A 0 {chr(0x4E00 + n)}/A .\n" for n in range(300))
    stems = (f"{chr(0x4E00 + n // 200)}{chr(0x4E00 + n % 200)}/A" for n in range(40_000))
    with pytest.raises(InputError, match=r"Inflected, .* over the limit"):
        ingest(dictionary(f"SET UTF-8\nSFX A Y 300\n{rules}", *stems), inflect=True)


@pytest.mark.parametrize("name", ["en_US", "de_DE", "es_ES", "fr_FR", "nl_NL", "sv_SE"])
def test_hunspell_accepts_our_words(tmp_path, name):
    if not (shutil.which("hunspell") and (DEBIAN / f"{name}.dic").exists()):
        pytest.skip(f"needs Debian's hunspell and its {name} dictionary")
    # Every twentieth stem, with all that are forbidden, keeps this quick.
    stems = (DEBIAN / f"{name}.dic").read_bytes().splitlines()
    aff = (DEBIAN / f"{name}.aff").read_bytes()
    forbidden = b"".join(re.findall(rb"^FORBIDDENWORD\s+(\S+)", aff, re.MULTILINE)) or b"\n"
    kept = (
        one for at, one in enumerate(stems) if at % 20 == 0 or forbidden in one.partition(b"/")[2]
    )
    (tmp_path / "x.dic").write_bytes(b"\n".join(kept))
    (tmp_path / "x.aff").write_bytes(aff)
    report = ladderdb.ingest_list(tmp_path / "x.dic", db=tmp_path / "a.db", inflect=True)
    with ladderdb.open(report.path) as db:
        words = [w for (w,) in db.sql("SELECT word FROM words WHERE display = word")]
    command = ["hunspell", "-i", "utf-8", "-d", DEBIAN / name, "-L"]
    done = subprocess.run(
        command, input="\n".join(words) + "\n", capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, len(words) > 2_500) == (0, True)
    assert len(done.stdout.split()) <= len(words) / 1_000
