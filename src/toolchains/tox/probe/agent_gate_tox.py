"""Carries the probes into the commands of tox, which gives them only the variables that `pass_env` lists.

A plugin could add to that list, but versions 3 and 4 have different interfaces, and `set_env` may replace PYTHONPATH.
So the variables are added at the last moment, when tox starts a process.
"""
import functools
import os
import subprocess

import agent_gate_record as record

PROBES = os.path.dirname(__file__)
# The folder for results, and the mark by which the gate finds processes that are left over.
OWN_VARIABLES = ("AGENT_GATE_RESULTS", "AGENT_GATE_CHECKOUT_")


@record.contained
def _with_probes(env):
    own = {name: value for name, value in os.environ.items() if name.startswith(OWN_VARIABLES)}
    paths = env["PYTHONPATH"].split(os.pathsep) if env.get("PYTHONPATH") else []
    return {**env, **own, "PYTHONPATH": os.pathsep.join([PROBES] + [path for path in paths if path != PROBES])}


def attach(_module):
    # A tox that a test starts is not watched.
    if not record.is_watched():
        return
    start_process = subprocess.Popen.__init__

    @functools.wraps(start_process)
    def start_with_probes(self, *args, **options):
        if options.get("env") is not None and record.is_watched():
            options["env"] = _with_probes(options["env"]) or options["env"]
        start_process(self, *args, **options)

    subprocess.Popen.__init__ = start_with_probes
