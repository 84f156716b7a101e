"""Logs as JSON lines. A request holds Secrets, so no exception's text or variables are ever written."""

import json
import logging
import sys
import traceback
from pathlib import PurePath

log = logging.getLogger("function-readiness")


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "level": record.levelname.lower(),
            "ts": record.created,
            # gRPC puts an exception's text into its messages, as an argument or ready-made.
            "msg": record.msg if record.name == log.name else f"{record.name} reported a fault",
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            frames = traceback.walk_tb(record.exc_info[2])
            line["error"] = record.exc_info[0].__name__
            line["stack"] = [
                f"{PurePath(frame.f_code.co_filename).name}:{number}" for frame, number in frames
            ]
        return json.dumps(line)


def configure(*, debug: bool) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(capture=True)
    log.setLevel(logging.DEBUG if debug else logging.INFO)


def fields(**values: object) -> dict[str, object]:
    """For a log call's `extra`."""
    return {"fields": values}
