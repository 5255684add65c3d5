"""Train the head that tells whether a message stands alone, and print its figures on chats that were left out."""

import itertools
from pathlib import Path

import diskcache
import numpy as np
import yaml
from safetensors.numpy import save_file
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.common import KEPT, show
from haystack_integrations.components.craig import LocalChatGenerator
from haystack_integrations.components.craig.rephraser._head import SHIPPED, Exchange, features

LANGUAGES = ("en", "de")
RIDGE = 0.3  # for each feature
# An old topic in a new question does more harm than a follow-up that is searched as typed.
LEANING = 0.1
AT_ONCE = 32


def read(exchanges: list[Exchange]) -> np.ndarray:
    with diskcache.Cache(str(KEPT / "rephraser"), size_limit=2**32) as kept:
        new = [exchange for exchange in exchanges if repr(exchange) not in kept]
        for some in (new[start : start + AT_ONCE] for start in range(0, len(new), AT_ONCE)):
            for exchange, found in zip(some, features(LocalChatGenerator()._loaded(), some), strict=True):
                kept[repr(exchange)] = found.astype(np.float16)
        return np.array([kept[repr(exchange)] for exchange in exchanges], np.float32)


def main() -> None:
    rows = [
        (language, f"{language} {number}", Exchange(before["say"], before["reply"], turn["say"]), "means" not in turn)
        for language in LANGUAGES
        for number, chat in enumerate(
            yaml.safe_load((Path(__file__).parent / f"data/chats_{language}.yaml").read_bytes())
        )
        for before, turn in itertools.pairwise(chat)
    ]
    languages, chats, exchanges, labels = zip(*rows, strict=True)
    states, alone = read(list(exchanges)), np.array(labels)
    model = make_pipeline(scaler := StandardScaler(), ridge := Ridge(RIDGE * states.shape[1]))
    left_out = cross_val_predict(model, states, alone * 2.0 - 1, groups=chats, cv=GroupKFold(5)) + LEANING
    for language in LANGUAGES:
        own = np.array(languages) == language
        show(
            language,
            messages=int(own.sum()),
            auc=roc_auc_score(alone[own], left_out[own]),
            auc_of_length=roc_auc_score(
                alone[own], [len(e.message.split()) for e in itertools.compress(exchanges, own)]
            ),
            standing_alone_found=float((left_out[own & alone] > 0).mean()),
            follow_ups_found=float((left_out[own & ~alone] <= 0).mean()),
        )
    model.fit(states, alone * 2.0 - 1)
    weights = ridge.coef_ / scaler.scale_
    bias = np.array([ridge.intercept_ - weights @ scaler.mean_ + LEANING])
    save_file({"weights": weights.astype(np.float32), "bias": bias.astype(np.float32)}, SHIPPED)


if __name__ == "__main__":
    main()
