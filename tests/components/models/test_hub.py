import json
from pathlib import Path

import huggingface_hub
import pytest

from haystack_integrations.components.craig import ServiceError
from haystack_integrations.components.craig.models.local._hub import locate

SHARDS = ["model-1.safetensors", "model-2.safetensors"]
FILES = ["config.json", "tokenizer.json", "model.safetensors.index.json", *SHARDS]


@pytest.mark.parametrize("lacking", [None, *FILES])
def test_a_download_that_stopped_half_way_is_finished_or_an_error(monkeypatch, lacking):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(Path("cache").absolute()))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    name, commit, download = "own/model", "a" * 40, huggingface_hub.snapshot_download
    (folder := Path(f"cache/models--own--model/snapshots/{commit}").absolute()).mkdir(parents=True)

    def write(files):
        for file in files:
            (folder / file).write_text(json.dumps({"weight_map": dict(zip("ab", SHARDS, strict=True))}))
        return folder

    def online(*names, **how):
        return download(*names, **how) if how.get("local_files_only") else [] if how.get("dry_run") else write(FILES)

    write(set(FILES) - {lacking})
    if lacking:
        with pytest.raises(ServiceError, match="only in part"):
            locate.__wrapped__(f"{name}@{commit}")
        monkeypatch.setattr(huggingface_hub, "snapshot_download", online)
    assert {file.name for file in locate.__wrapped__(f"{name}@{commit}").iterdir()} == set(FILES)
