# Scores answers that were written elsewhere. Inputs: query, response, documents, reference.
components:
  # The yardstick. Runs can be compared only while the evaluator and the weights stay the same.
  evaluator:
    type: haystack_integrations.components.craig.evaluator.AnswerEvaluator
    init_parameters:
      factuality: f1  # or ratio
      noncommittal: any  # or all
      judge:
        type: haystack_integrations.components.craig.judges.builtin.BuiltinJudge
        init_parameters:
          model: ibm-granite/granite-3.3-2b-instruct  # the judge's own: leave it when you try another generator
      embedder:
        type: haystack_integrations.components.craig.models.embedder.LocalEmbedder
        init_parameters:
          model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
          precision: float32

  aggregator:
    type: haystack_integrations.components.craig.aggregator.ScoreAggregator
    init_parameters:
      weights:
        answer_correctness: 0.5
        context_recall: 0.25
        answer_relevancy: 0.125
        faithfulness: 0.125

connections:
  - {sender: evaluator.result, receiver: aggregator.result}
