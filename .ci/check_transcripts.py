#!/usr/bin/env python3
"""Checks `dsh-tack sessions` against the labels in a corpus of Claude Code transcripts.

Usage: check_transcripts.py CLI CORPUS_DIR
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SEED_BYTES = 16384


def disagreements(label, listed, sessions):
    """Yields what the CLI says of one session that its label does not."""
    facts_text = sessions("import", label["id"], "--format", "json")
    facts, seed = json.loads(facts_text), sessions("import", label["id"])
    task, by_subagents = label["last_task"], label["files_changed_by_subagents"]
    for name, got, expected in [
        ("listed", label["id"] in listed, task is not None),
        ("cwd", facts["cwd"], label["cwd"]),
        ("files", set(facts["files_changed"]), {*label["files_changed"], *by_subagents}),
        ("subagents' files", set(facts["files_changed_by_subagents"]), set(by_subagents)),
        ("open todos", facts["open_todos"], label["open_todos"]),
    ]:
        if got != expected:
            yield f"{name}: {got!r}, expected {expected!r}"
    got = facts["last_task"]
    if (got is not None) if task is None else (task not in (got or "") or task not in seed):
        yield f"last task: {got!r}, expected {task!r} in it and in the seed"
    for summary in label["foreign_summaries"]:
        if any(summary in text for text in (seed, facts_text, listed.get(label["id"], ""))):
            yield f"shows another session's summary: {summary!r}"
    if len(seed.encode()) > SEED_BYTES:
        yield f"the seed takes {len(seed.encode())} bytes"


def main(cli, corpus):
    labels = json.loads((corpus / "expected.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as home:
        # Nothing else is inherited, so no variable can point at the user's own sessions.
        env = dict.fromkeys(["HOME", "USERPROFILE", "XDG_CACHE_HOME", "LOCALAPPDATA"], home)
        env["CLAUDE_CONFIG_DIR"] = str(corpus / "claude")
        env["SYSTEMROOT"] = os.environ.get("SYSTEMROOT", "")

        def sessions(*args):
            command = [cli, "sessions", *args]
            done = subprocess.run(command, env=env, cwd=home, capture_output=True, encoding="utf-8")
            if done.returncode:
                sys.exit(f"sessions {' '.join(args)} failed: {done.stderr.strip()}")
            return done.stdout

        items = json.loads(sessions("list", "--all", "--json"))
        listed = {item["id"]: item["title"] for item in items}
        wrong = [
            f"{label['id']}: {fault}"
            for label in labels
            for fault in disagreements(label, listed, sessions)
        ]
    known = {label["id"] for label in labels}
    wrong += [f"{extra}: listed, but has no label" for extra in sorted(listed.keys() - known)]
    if wrong or not labels:
        sys.exit("\n".join(wrong) or "expected.json has no labels")
    print(f"All {len(labels)} sessions agree with expected.json.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*(Path(argument).resolve() for argument in sys.argv[1:]))
