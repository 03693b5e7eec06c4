"""The app's main program: the command line, or with no arguments the web page."""

import multiprocessing
import os
import sys

import certifi

from moonpearl.__main__ import main


def _leave_the_system_to_other_programs() -> None:
    """A browser that we open must load its own libraries, and our workers find the app's by starting afresh."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")


def _open_the_page() -> None:
    try:
        main(["ui"])
    except SystemExit as stop:
        # After a double click, the window would close on the message.
        if stop.code in (1, 2) and sys.stdin.isatty():
            input("Press Enter to close this window.")
        raise


if __name__ == "__main__":
    multiprocessing.freeze_support()
    _leave_the_system_to_other_programs()
    if sys.platform != "win32":
        # The bundled OpenSSL would look for certificates where the machine that built it kept them.
        os.environ.setdefault("SSL_CERT_FILE", certifi.where())
    if sys.argv[1:]:
        main()
    else:
        _open_the_page()
