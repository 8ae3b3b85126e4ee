import ast
import asyncio
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_manuals_examples_run(monkeypatch, tmp_path, capsys):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)
    offline = "\n".join(block for block in blocks if "Models(" not in block and "spark" not in block)
    names = {}
    asyncio.run(eval(compile(offline, "python.md", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), names))
    assert "Hashimoto" in capsys.readouterr().out
    assert names["fork"].final_nodes == ["N18.32"]
