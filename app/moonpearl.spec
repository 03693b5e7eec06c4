# PyInstaller's recipe: two programs that share one folder of libraries. `python app/build.py` runs it.
import sys

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# What the pinned Ocarina of Time engine imports. PyInstaller cannot see it, since it is downloaded later.
ENGINE_IMPORTS = """
    __future__ argparse ast collections.abc copy dataclasses datetime decimal difflib enum functools gzip hashlib json
    logging pathlib platform random re shutil string struct subprocess textwrap typing urllib.error urllib.request zipfile zlib
""".split()
# Left to itself, PyInstaller leaves out a package that it cannot import, and builds an app without that game.
OURS = collect_submodules("moonpearl", on_error="raise")
LEFT_OUT = ["distributed", "setuptools", "tkinter", "pydoc", "unittest", "readline", "curses"]

main = Analysis(
    ["start.py"],
    # Games and commands are imported by name, and rich picks its tables of character widths by name.
    hiddenimports=[*OURS, *collect_submodules("rich._unicode_data"), "_cffi_backend"],
    # The script that drives Ocarina of Time's engine is copied into the engine's folder, and so is data too.
    datas=collect_data_files("moonpearl")
    + collect_data_files("moonpearl.patcher.oot", include_py_files=True, includes=["engine_script.py"]),
    excludes=LEFT_OUT,
)
engine = Analysis(["engine.py"], hiddenimports=ENGINE_IMPORTS, excludes=LEFT_OUT)

UTF8, FIXED_HASHES = ("X utf8", None, "OPTION"), ("hash_seed=0", None, "OPTION")
COLLECT(
    EXE(PYZ(main.pure), main.scripts, [UTF8], exclude_binaries=True, name="moonpearl"),
    EXE(PYZ(engine.pure), engine.scripts, [UTF8, FIXED_HASHES], exclude_binaries=True, name="moonpearl-engine"),
    main.binaries,
    main.datas,
    engine.binaries,
    engine.datas,
    name="Moonpearl",
    strip=sys.platform == "linux",
)
