"""The check of the page against the oldest browsers finds what they lack."""

import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.mark.skipif(not (ROOT / "node_modules/css-tree").exists(), reason="`make check` sets it up")
def test_new_features_are_reported_unless_they_are_prefixed_or_tested_for(tmp_path):
    (tmp_path / "a.css").write_text(
        "a { print-color-adjust: exact; text-decoration: underline 1px; gap: 1cqw }"
        "b { -webkit-user-select: none; user-select: none }"
    )
    (tmp_path / "a.js").write_text("new Set().union(new Set()); [1].at(0); URL.parse?.('');")
    options = {"allowJs": True, "noEmit": True, "lib": ["esnext", "dom"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps({"compilerOptions": options}))
    command = ["node", ROOT / "tools/browsers.mjs", ".", "tsconfig.json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert {line.split()[1] for line in done.stderr.splitlines()} == {
        "css.properties.print-color-adjust",
        "css.properties.print-color-adjust.exact",
        "css.properties.text-decoration.includes_thickness",
        "javascript.builtins.Set.union",
    }
