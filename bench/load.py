#!/usr/bin/env python3
"""Loads `noso serve` on loopback from 64 connections with wrk, on Linux. Usage: bench/load.py [SECONDS]"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROUNDS = 3
REQUESTS: dict[str, dict[str, str] | None] = {
    "/health": None,
    "/api/icd/codes/E11.22": None,
    "/api/diagnose": {"text": (ROOT / "examples/anemia.txt").read_text(encoding="utf-8")},
    "/api/code": {"text": (ROOT / "examples/discharge.txt").read_text(encoding="utf-8")},
}
REPORT = """
function done(summary, latency)
  local e = summary.errors
  print(string.format("RESULT %f %f %d", summary.requests / summary.duration * 1e6, latency:percentile(99) / 1e3,
                      e.connect + e.read + e.write + e.status + e.timeout))
end
"""


def load(url: str, body: dict[str, str] | None, seconds: int, folder: Path) -> tuple[float, float, int]:
    """Gives requests a second, the 99th percentile in milliseconds, and errors."""
    script = folder / "request.lua"
    post = f'wrk.method = "POST"\nwrk.body = [==[{json.dumps(body)}]==]\n' if body else ""
    script.write_text(post + REPORT, encoding="utf-8")
    command = ["wrk", "-t1", "-c64", f"-d{seconds}s", "--timeout", "10s", "-s", str(script), url]
    # What the last round left running would count against the server's limit of 64 runs.
    time.sleep(1)
    rate, p99, errors = subprocess.check_output(command, text=True).partition("RESULT")[2].split()
    return float(rate), float(p99), int(errors)


def peak_mib(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


def main() -> None:
    if not shutil.which("wrk"):
        sys.exit("This needs wrk, which is Debian's package of that name.")
    seconds = int(sys.argv[1]) if len(sys.argv) > 1 else 5
    errors = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = [str(ROOT / "build/noso"), "serve", "--port", "0", "--provider", "none", "--store", f"{name}/noso.db"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        try:
            assert server.stdout
            url = server.stdout.readline().split()[-1]
            print("| Route | Requests a second | p99, ms | Errors | Peak MiB after each round |\n|---|---|---|---|---|")
            for path, body in REQUESTS.items():
                rounds = [(*load(url + path, body, seconds, folder), peak_mib(server.pid)) for _ in range(ROUNDS)]
                rate, p99, *_ = sorted(rounds)[ROUNDS // 2]
                failed = sum(each[2] for each in rounds)
                errors += failed
                peaks = ", ".join(str(each[3]) for each in rounds)
                print(f"| `{path}` | {rate:,.0f} | {p99:.0f} | {failed} | {peaks} |")
        finally:
            server.terminate()
            server.wait()
    sys.exit(1 if errors or server.returncode else 0)


if __name__ == "__main__":
    main()
