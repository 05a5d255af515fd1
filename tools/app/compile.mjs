/** Usage: node compile.mjs FOLDER. Turns its sources.zip into compiled.zip, using its stdlib.zip. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const file = (name) => join(process.argv[2], name);
// With the same hashes, sets are written in the same order by every build.
const python = await loadPyodide({ stdLibURL: file("stdlib.zip"), env: { PYTHONHASHSEED: "0" } });
python.FS.writeFile("sources.zip", readFileSync(file("sources.zip")));
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

# No flags, date or size: with no source beside it, there is nothing to check bytecode against.
HEADER = MAGIC_NUMBER + bytes(12)
with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        data = sources.read(name)
        if name.endswith(".py"):
            code = compile(data, name, "exec", dont_inherit=True)
            name, data = name + "c", HEADER + marshal.dumps(code)
        compiled.writestr(name, data)
`);
writeFileSync(file("compiled.zip"), python.FS.readFile("compiled.zip"));
