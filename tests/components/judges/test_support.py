"""Verdicts that follow from given log-odds."""

import pytest

from haystack_integrations.components.craig.judges.builtin._fit import GRANITE
from haystack_integrations.components.craig.judges.builtin._models import Entailment
from haystack_integrations.components.craig.judges.builtin._passages import Passage
from haystack_integrations.components.craig.judges.builtin._support import Reading, verdict_on


def verdict(overlap, wide_overlap, rules_out=-5.0, **found):
    narrow, wide = Passage("a", 1, overlap, 1), Passage("a\nb", 1, wide_overlap, 2)
    reading = Reading("s", "", "s", None, narrow, wide, wide, True, closeness=0.8, **found)
    reading.entailment = Entailment(implies=0.0, rules_out=rules_out)
    given = verdict_on(reading, GRANITE)
    return given["verdict"], given.get("unsure", False)


def test_a_lukewarm_reading_passes_a_paraphrase_but_not_the_texts_own_words():
    assert verdict(0.3, 0.3, true=-4.0, new_words=1.0) == (1, False)
    assert verdict(0.8, 1.0, true=-4.0) == (0, False)


def test_more_lines_confirm_a_statement_that_sums_them_up():
    assert verdict(0.7, 1.0, true=-2.0, true_of_wide=7.0) == (1, False)


@pytest.mark.parametrize(
    ("wide_overlap", "rules_out", "unsure"), [(0.7, -6.0, True), (1.0, -6.0, False), (0.7, 3.0, False)]
)
def test_a_rejection_is_unsure_if_the_passage_neither_covers_nor_contradicts(wide_overlap, rules_out, unsure):
    assert verdict(0.6, wide_overlap, rules_out, true=-15.0) == (0, unsure)
