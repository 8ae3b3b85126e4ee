import json
import os
import subprocess
import tempfile
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

# Before the default engine is first used, so that no test meets the user's own store, settings or keys.
HOME = tempfile.TemporaryDirectory()
os.environ.update(XDG_DATA_HOME=HOME.name, XDG_CONFIG_HOME=HOME.name)
for variable in [name for name in os.environ if name.endswith("_API_KEY")]:
    del os.environ[variable]


@pytest.fixture(scope="session")
def examples():
    return ROOT / "examples"


@pytest.fixture(scope="session")
def program():
    return ROOT / "build" / "noso"


@pytest.fixture(scope="session")
def command(program):
    """What the command line prints, parsed."""

    def run(*arguments, format="json"):
        flags = ["--format", format] if format else []
        text = subprocess.run([program, *arguments, *flags], capture_output=True, text=True).stdout
        if format == "json":
            return json.loads(text)
        return [json.loads(line) for line in text.splitlines()] if format in ("jsonl", None) else text

    return run


@pytest.fixture(scope="session")
def cohort(examples, tmp_path_factory):
    """1,500 people, made by stirring the example's. Their glucose has no unit, and their albumin reads high."""
    import numpy
    import pandas

    random = numpy.random.default_rng(1)
    people = pandas.read_csv(examples / "cohort.csv").sample(1500, replace=True, random_state=1, ignore_index=True)
    people["id"] = [f"P{number:04}" for number in range(len(people))]
    for name in people.columns[3:]:
        people[name] = (people[name] * random.normal(1, 0.02, len(people))).round(2)
    people["Albumin (g/dL)"] = (people["Albumin (g/dL)"] * 1.02).round(2)
    path = tmp_path_factory.mktemp("cohort") / "cohort.csv"
    people.rename(columns={"Glucose (mg/dL)": "Glucose"}).to_csv(path, index=False, float_format="%g")
    return path


class Provider(ThreadingHTTPServer):
    """Speaks OpenAI's protocol. As a coder it selects the candidates on the way to `code`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Reply)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.code = "I10"
        self.status = 200
        self.requests = []
        self.asked = threading.Event()
        self.may_answer = threading.Event()
        self.may_answer.set()

    def answer(self, request):
        schema = request["response_format"]["json_schema"]["schema"]
        candidates = schema["properties"]["selected"]["items"]["properties"]["code"].get("enum", [self.code])

        def leads_there(name):
            first, _, last = name.partition("-")
            return name == "Chapter_09" or (first <= self.code[:3] <= last if last else self.code.startswith(name))

        chosen = [{"code": name, "quote": "hypertension"} for name in candidates if leads_there(name)]
        return {"explanation": "The note says so.", "selected": chosen}


class Reply(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers["Authorization"], request))
        self.server.asked.set()
        if not self.server.may_answer.is_set():
            self.server.may_answer.wait()
            return
        # Providers do quote a wrong key back.
        body = {"error": {"message": f"refused: {self.headers['Authorization']}"}}
        if self.server.status == 200:
            body = {
                "choices": [{"finish_reason": "stop", "message": {"content": json.dumps(self.server.answer(request))}}]
            }
        text = json.dumps(body).encode()
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text)

    def log_message(self, *_):
        pass


@pytest.fixture
def provider():
    with Provider() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.may_answer.set()
        server.shutdown()


@pytest.fixture
def engine(tmp_path):
    import noso

    return noso.Engine(store=tmp_path / "store.db")
