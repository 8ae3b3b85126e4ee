import os
import re
import shutil
import subprocess

import pytest

DRIVERS = {
    "bash": 'source <(noso completions bash); read -ra COMP_WORDS <<<"$1"; COMP_CWORD=$((${#COMP_WORDS[@]} - 1));'
    ' _noso noso; printf "%s\\n" "${COMPREPLY[@]}"',
    "zsh": "compdef() { :; }; _files() { :; }; _describe() { print -rl -- ${${(P)2}%%:*}; };"
    " source <(noso completions zsh); words=(${=1}); CURRENT=$#words; _noso",
    "fish": "noso completions fish | source; complete -C $argv[2] | cut -f1",
}


@pytest.mark.parametrize("shell", DRIVERS)
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("noso dia", ["diagnose"]),
        ("noso eval d", ["diagnose"]),
        ("noso code note.txt --prov", ["--provider"]),
        ("noso workup --no-t", ["--no-tracker"]),
        ("noso screen --format js", ["json", "jsonl"]),
        ("noso completions z", ["zsh"]),
    ],
)
def test_each_shell_completes(shell, line, expected, program, tmp_path):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    environment = {"PATH": f"{program.parent}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    done = subprocess.run([shell, "-c", DRIVERS[shell], shell, line], env=environment, capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (expected, "")


def test_the_flags_are_those_of_the_help_and_a_file_is_left_to_the_shell(program):
    def run(*words):
        return subprocess.run([program, *words], capture_output=True, text=True, check=True).stdout

    offered = {line.split("\t")[0] for line in run("__complete", "code", "--").splitlines()}
    assert offered == set(re.findall(r"--[a-z-]+", run("code", "--help")))
    assert run("__complete", "code", "") == run("__complete", "code", "--store", "") == ""
