"""Our runtime beside other libraries, on the same model, prompts and verdicts.

Each `--peer RUNTIME=MODEL` names a function of `peers.py` and the model as that library's own tool converted it.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from haystack.dataclasses import ChatMessage

import craig
from benchmarks.common import KEPT, arguments, indexed, own_set, rows, show
from haystack_integrations.components.craig import LocalChatGenerator
from haystack_integrations.components.craig.generator._prompts import PROMPT
from haystack_integrations.components.craig.judges.builtin._prompts import CHECK, IS_TRUE
from haystack_integrations.components.craig.models.local._hub import locate

MODEL, HERE = LocalChatGenerator().model, Path(__file__).parent
NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "CI": "true"}  # OpenVINO heeds the second


def write_work(data: Path, tokenizer: Any, size: int) -> Path:
    def case(messages: list[ChatMessage]) -> dict[str, Any]:
        turns = [{"role": message.role.value, "content": message.text} for message in messages]
        text = tokenizer.apply_chat_template(turns, add_generation_prompt=True, tokenize=False)
        return {"messages": turns, "text": text, "tokens": tokenizer.encode(text)}

    if not (file := KEPT / f"runtime_work_{size}.json").exists():
        pipeline = craig.load_pipeline("rag", home=indexed(data, "aws_docs")[1])
        search, writer = pipeline.get_component("retriever").run, pipeline.get_component("generator")
        asked = [row["user_input"] for row in rows(data, "aws_docs")[10::10][:size]]
        prompts = [writer._user_message(question, search(question)["documents"]) for question in asked]
        checks = [IS_TRUE.format(passage=row["chunks"][0], statement=row["right"]) for row in own_set("manuals_fit")]
        answers = [case([ChatMessage.from_system(PROMPT), ChatMessage.from_user(prompt)]) for prompt in prompts]
        verdicts = [case(CHECK.messages(check)) for check in checks[: 3 * size + 1]]  # the first warms up
        file.write_text(json.dumps({"answers": answers, "verdicts": verdicts}), encoding="utf-8")
    return file


def avx2_alone() -> dict[str, str]:
    library = (KEPT / "avx2_only.so").resolve()
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, HERE / "avx2_only.c"], check=True)
    return {"LD_PRELOAD": str(library), "ONEDNN_MAX_CPU_ISA": "AVX2", "ATEN_CPU_CAPABILITY": "avx2"}


def main(data: Path, python: str, peer: list[str], avx2: bool, size: int) -> None:
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(locate(MODEL))
    work, variables = write_work(data, tokenizer, size), os.environ | NO_TELEMETRY | (avx2_alone() if avx2 else {})
    read = sum(len(case["tokens"]) for case in json.loads(work.read_text(encoding="utf-8"))["answers"])
    converting = "from haystack_integrations.components.craig import LocalChatGenerator as G; G().warm_up()"
    subprocess.run([sys.executable, "-c", converting], env=variables, check=True)
    runs = [("ours", sys.executable, "craig", MODEL)]
    runs += [(given, python, *given.split("=")) for given in peer]
    ours = 0.0
    for name, program, runtime, model in runs:
        command = [program, HERE / "peers.py", runtime, model, work]
        if (done := subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=False)).returncode:
            show(name, failed=done.returncode)
            continue
        found = json.loads(done.stdout.splitlines()[-1])
        written = sum(len(tokenizer.encode(text)) - 1 for text in found["texts"])
        ours = ours or found["reading"] + found["writing"] + found["verdicts"]
        show(
            name,
            **found,
            prompt_tokens_a_second=read / found["reading"],
            new_tokens_a_second=written / found["writing"],
            over_ours=(found["reading"] + found["writing"] + found["verdicts"]) / ours,
        )


if __name__ == "__main__":
    parser = arguments(__doc__)
    parser.add_argument("--python", default=sys.executable, help="of the environment that holds the other libraries")
    parser.add_argument("--peer", action="append", default=[], metavar="RUNTIME=MODEL")
    parser.add_argument("--avx2", action="store_true", help="hide newer instructions from every runtime")
    parser.add_argument("--size", type=int, default=2, help="answers; there are three verdicts for each")
    main(**vars(parser.parse_args()))
