"""Keeps the libraries underneath from reporting usage to their makers."""

import os
import sys


def switch_telemetry_off() -> None:
    """Opt out everywhere, unless the user has opted in through the library's own variable."""
    if os.environ.get("RAGAS_DO_NOT_TRACK", "").lower() != "false":
        os.environ["RAGAS_DO_NOT_TRACK"] = "true"  # ragas understands no other spelling
        if analytics := sys.modules.get("ragas._analytics"):
            analytics.do_not_track.cache_clear()
    # These read their variable at import, which the user's program may have done already.
    if "HF_HUB_DISABLE_TELEMETRY" not in os.environ:
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        if constants := sys.modules.get("huggingface_hub.constants"):
            vars(constants)["HF_HUB_DISABLE_TELEMETRY"] = True
    if "ORT_DISABLE_TELEMETRY" not in os.environ:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        if runtime := sys.modules.get("onnxruntime"):
            runtime.disable_telemetry_events()
    os.environ.setdefault("USE_HUB_KERNELS", "0")  # or transformers fetches compiled code while it loads a model
    if "HAYSTACK_TELEMETRY_ENABLED" not in os.environ:
        os.environ["HAYSTACK_TELEMETRY_ENABLED"] = "False"
        # Haystack reads the variable at import, which `Pipeline.load` has already done.
        if telemetry := sys.modules.get("haystack.telemetry._telemetry"):
            vars(telemetry)["telemetry"] = None
