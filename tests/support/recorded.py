"""The default judge, with its 2B model's outputs and its heads' log-odds played back. All else runs for real.

With CRAIG_TEST_RECORD=1 the real model is asked for what the recording lacks. Delete the file to ask it everything.
`tests/components/judges/test_real_heads.py` holds the recording to the real model.
"""

import functools
import hashlib
import json
import os
from pathlib import Path

from benchmarks.common import KEPT, keep_model_outputs
from haystack_integrations.components.craig import BuiltinJudge
from haystack_integrations.components.craig.judges.builtin._chat_model import LocalChatModel
from haystack_integrations.components.craig.judges.builtin._heads import shipped

GRANITE = "ibm-granite/granite-3.3-2b-instruct"
RECORDING = bool(os.environ.get("CRAIG_TEST_RECORD"))
FILE = Path(__file__).with_name("recorded.json")


def _key(messages, *more):
    return hashlib.sha256(json.dumps([*(message.text for message in messages), *more]).encode()).hexdigest()[:16]


@functools.cache
def _real_models():
    keep_model_outputs(judge := BuiltinJudge(), FILE.parents[2] / KEPT)  # so that new heads need no new reading
    return judge._models


class _Playback:
    def __init__(self):
        self._real = LocalChatModel(GRANITE, "auto", None)
        self._outputs = json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}

    def load(self):
        pass

    begin_loading = load

    async def _kept(self, keys, compute):
        if lacking := [place for place, key in enumerate(keys) if key not in self._outputs]:
            assert RECORDING, "This prompt was not recorded. Run the test with CRAIG_TEST_RECORD=1."
            self._outputs.update(zip([keys[place] for place in lacking], await compute(lacking), strict=True))
            kept = (json.loads(FILE.read_text(encoding="utf-8")) if FILE.exists() else {}) | self._outputs
            lines = (f'"{key}": {json.dumps(kept[key], ensure_ascii=False)}' for key in sorted(kept))
            FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
        return [self._outputs[key] for key in keys]

    async def logits(self, prompt, texts, meter):
        keys = [_key(prompt.messages(text)) for text in texts]
        return await self._kept(keys, lambda places: self._real.logits(prompt, [texts[at] for at in places], meter))

    async def by_heads(self, asked, task):
        async def read(places):
            return [
                [round(odds, 3) for odds in row]
                for row in await _real_models().by_heads([asked[at] for at in places], task)
            ]

        return await self._kept([_key(one.prompt.messages(one.in_full), shipped().digest) for one in asked], read)

    async def write(self, messages, meter, _likely):
        async def written(_):
            return [await self._real.write(messages, meter)]

        return (await self._kept([_key(messages)], written))[0]


def recorded_judge():
    judge = BuiltinJudge(precision="float32", device="cpu")
    judge._models.chat_model = playback = _Playback()
    judge._models.heads, judge._models.by_heads = shipped(), playback.by_heads
    judge.resolve = lambda history, task: task.question  # the rephraser's model is not recorded
    return judge
