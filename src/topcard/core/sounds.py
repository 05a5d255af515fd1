"""The names of English sounds, for cards that do not say which is theirs.

A sound is named by the spelling that is taught first, so most letters name their own.
"""

SILENT = "silent"

_OTHER_SPELLINGS = {
    "ai": "ay a-e eigh",
    "ch": "tch",
    "ee": "ea e-e ey",
    "f": "ff ph",
    "igh": "ie i-e",
    "j": "dge",
    "k": "c ck",
    "ks k s": "x",
    "kw k": "q qu",
    "l": "ll",
    "m": "mb mm",
    "n": "kn gn nn",
    "oa": "oe o-e",
    "oi": "oy",
    "oo": "ew ue u-e",
    "or": "au aw ore",
    "ow": "ou",
    "r": "rr wr",
    "s": "ss",
    "ur": "er ir",
    "w": "wh",
    "z": "zz",
}

ENGLISH = {
    spelling: sounds.split()
    for sounds, spellings in _OTHER_SPELLINGS.items()
    for spelling in spellings.split()
}
