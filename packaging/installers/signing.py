"""Signs Windows binaries and checks each signature: python signing.py FILE...

SIGN_COMMAND is any command that signs the file given as its last argument, such as a hardware
key's tool or a signing service's. Without it nothing is signed. SIGN_CHECK_COMMAND, likewise,
replaces the check, which is Windows' own or else osslsigncode's.
"""

import os
import shlex
import subprocess
import sys

_ASK_WINDOWS = "exit [int]((Get-AuthenticodeSignature -LiteralPath $env:SIGNED).Status -ne 'Valid')"


def signs():
    return bool(os.environ.get("SIGN_COMMAND"))


def sign(*paths):
    """Stops the build at the first file that is left without a good signature."""
    for path in paths if signs() else ():
        if _fails([*_words(os.environ["SIGN_COMMAND"]), path]):
            sys.exit(f"SIGN_COMMAND failed on {path}")
        if not _is_signed(path):
            sys.exit(f"{path} has no good signature after SIGN_COMMAND")


def _is_signed(path):
    if command := os.environ.get("SIGN_CHECK_COMMAND"):
        return not _fails([*_words(command), path])
    if os.name == "nt":
        # PowerShell 7 leaves a search path in which the older one finds no signature module.
        environment = {key: value for key, value in os.environ.items() if key != "PSMODULEPATH"}
        asked = ["powershell", "-NoProfile", "-Command", _ASK_WINDOWS]
        return not _fails(asked, env=environment | {"SIGNED": str(path)})
    return not _fails(["osslsigncode", "verify", "-in", path])


def _words(command):
    """A backslash is part of a path here, and no escape."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.escape, words.commenters = True, "", ""
    return list(words)


def _fails(command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    if done.returncode:
        print(done.stdout, done.stderr, file=sys.stderr)
    return done.returncode != 0


if __name__ == "__main__":
    sign(*sys.argv[1:])
