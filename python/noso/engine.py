"""The engine, and the default one behind the module's functions."""

from noso._coding import Coder
from noso._diagnosis import Diagnosis
from noso._evaluation import Evaluation
from noso._reference import Reference
from noso._screening import Cohorts
from noso.results import RunName, RunSummary, StoredRun


class Engine(Diagnosis, Cohorts, Coder, Reference, Evaluation):
    """Every operation of noso. Threads may share one engine, and each call releases the GIL.

    `knowledge` are YAML files, or folders of them, to lay over the built-in knowledge in turn. `store` is the SQLite
    file of saved runs, cached replies and imported releases, and `config` the settings file; both are by default the
    command line's. `models` are used by each operation that is given none of its own.
    """

    def list_runs(self) -> list[RunSummary]:
        """The saved runs, newest first."""
        return self._call(list[RunSummary], "list_runs")

    def get_run(self, run: str) -> StoredRun:
        """A saved run, by its id or the start of it. The field of its `kind` is set, and the others are None."""
        return self._call(StoredRun, "get_run", {"run": run})

    def delete_run(self, run: str) -> str:
        """Deletes a saved run, and gives its whole id. Its forks stay."""
        return self._call(RunName, "delete_run", {"run": run}).run

    def clear_cache(self) -> int:
        """Deletes the cached replies of models, and gives how many there were."""
        return self._call(int, "clear_cache")


default_engine = Engine()
