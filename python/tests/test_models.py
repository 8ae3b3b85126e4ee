import asyncio
import json
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import noso
import pytest

NOTE = "Assessment: essential hypertension."
KEY = "sk-test-0123456789"


def choice(provider, **more):
    return {"provider": "openai", "api_key": KEY, "model": "mock", "base_url": provider.url, **more}


def test_a_traversal_is_retried_with_its_own_model_and_the_key_is_kept_nowhere(provider, engine, tmp_path):
    async def scenario():
        first = await noso.run_traversal(NOTE, selector="llm", engine=engine, **choice(provider))
        provider.code = "I15.9"
        batch = next(name for name, one in first["batch_data"].items() if "I10" in one["selected"])
        return first, await noso.retry_node(batch, {batch: "It is secondary"}, api_key=KEY, engine=engine)

    first, fork = asyncio.run(scenario())
    assert (first["final_nodes"], fork["final_nodes"], fork.forked_from) == (["I10"], ["I15.9"], first.run)
    assert {header for header, _ in provider.requests} == {f"Bearer {KEY}"}
    assert "It is secondary" in json.dumps(provider.requests[-1][1])
    assert not any(KEY.encode() in path.read_bytes() for path in tmp_path.iterdir())
    models = noso.Models(**choice(provider))
    assert KEY not in json.dumps([first, fork]) + repr(models)
    with pytest.raises(TypeError, match="api_key"):
        pickle.dumps(models)


def test_zero_shot_is_cached_until_the_cache_is_cleared(provider, engine):
    def ask():
        return asyncio.run(noso.run_zero_shot(NOTE, engine=engine, **choice(provider, temperature=0.0)))

    assert [ask(), ask()] == [(["I10"], "The note says so.", False), (["I10"], "The note says so.", True)]
    assert (len(provider.requests), engine.clear_cache(), ask()[2]) == (1, 1, False)


def test_with_no_provider_the_rules_select():
    first = asyncio.run(noso.run_traversal("Chronic kidney disease stage 3."))
    fork = asyncio.run(noso.retry_node("N18.3|children", {"N18.3|children": "Select N18.32"}))
    assert (first.final_nodes, fork.final_nodes) == (["N18.30"], ["N18.32"])
    with pytest.raises(noso.InputError, match="needs a provider"):
        asyncio.run(noso.run_traversal(NOTE, selector="llm"))


def test_a_retry_does_not_guess_among_patients():
    async def scenario():
        await asyncio.gather(noso.run_traversal(NOTE), noso.run_traversal("Chronic kidney disease stage 3."))
        await noso.retry_node("N18.3|children", {"N18.3|children": "Select N18.32"})

    with pytest.raises(noso.InputError, match="run="):
        asyncio.run(scenario())


def test_a_refusal_is_a_model_error_without_the_key(provider, engine, examples):
    provider.status = 401
    models = noso.Models(**choice(provider))
    with pytest.raises(noso.ModelError) as coding:
        engine.code(NOTE, models=models)
    with pytest.raises(noso.ModelError) as consulting:
        engine.consult(examples / "anemia.txt", models=models)
    assert consulting.value.partial.engine_hypotheses[0].disease == "iron_deficiency_anemia"
    failed = engine.code_many([NOTE], models=models)[0]
    assert "401" in failed.error
    assert KEY not in f"{coding.value} {consulting.value} {consulting.value.partial!r} {failed}"


def test_another_thread_runs_and_cancels_while_the_engine_waits(provider, engine):
    provider.may_answer.clear()
    stop = noso.Cancellation()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(stop.run, engine.code, NOTE, models=noso.Models(**choice(provider)))
        provider.asked.wait()
        stop.cancel()
        assert isinstance(waiting.exception(), noso.Cancelled)


def test_cancelling_the_task_stops_the_run(provider, engine):
    provider.may_answer.clear()

    async def scenario():
        task = asyncio.create_task(noso.run_traversal(NOTE, engine=engine, **choice(provider)))
        await asyncio.to_thread(provider.asked.wait)
        task.cancel()
        await task

    # `run` returns only when its threads have ended, and the provider never answers.
    with pytest.raises(asyncio.CancelledError):
        asyncio.run(scenario())
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("asyncio")]


def test_ctrl_c_stops_a_run(provider):
    provider.may_answer.clear()
    script = (
        "import noso, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"noso.code({NOTE!r}, models=noso.Models(**{choice(provider)!r}))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, text=True) as process:
        provider.asked.wait()
        process.send_signal(signal.SIGINT)
        assert "KeyboardInterrupt" in process.communicate()[1]


def test_only_the_provider_and_the_model_are_given_by_position():
    assert noso.Models("ollama", "small").model == "small"
    with pytest.raises(TypeError):
        noso.Models("ollama", "small", "http://127.0.0.1:1")
