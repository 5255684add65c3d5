"""What this machine computes with. torch is asked only where a GPU may be there."""

import ctypes
import functools
import os
import sys
from importlib.metadata import version

import numpy as np

_GPU_BYTES = 9e9  # the default models' weights, and room to work


def _may_have_gpu() -> bool:
    build = version("torch").partition("+")[2]
    if sys.platform == "darwin" or build.startswith(("rocm", "xpu")):
        return True
    try:
        return build != "cpu" and bool(ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1"))
    except OSError:  # NVIDIA's driver is not installed
        return False


@functools.cache
def best_device() -> str:
    """A GPU that has room for the default models, else the processor."""
    if not _may_have_gpu():
        return "cpu"
    import torch
    from haystack.utils import ComponentDevice

    found = ComponentDevice.resolve_device(None).to_torch_str()
    if found.startswith("cuda"):
        try:
            return found if torch.cuda.mem_get_info(found)[0] >= _GPU_BYTES else "cpu"
        except RuntimeError:  # it is too full even to say
            return "cpu"
    return found


def has_avx2() -> bool:
    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    return not {"AVX2", "X86_V3"}.isdisjoint([*extensions.get("baseline", ()), *extensions.get("found", ())])


def thread_count() -> int:
    """`OMP_NUM_THREADS`, else the cores that this process is confined to. 0 stands for all physical cores."""
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal():
        return int(asked)
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 0
    return 0 if allowed == os.cpu_count() else allowed
