# A question in, an answer and its four scores out. Everything runs in this process.
components:
  rephraser:
    type: haystack_integrations.components.craig.rephraser.QueryRephraser
    init_parameters:
      when: history  # or always, never
      chat_generator:
        type: haystack_integrations.components.craig.models.chat.LocalChatGenerator
        init_parameters:
          model: ibm-granite/granite-3.3-2b-instruct
          max_tokens: 96
          temperature: 0.0

  retriever:
    type: haystack_integrations.components.craig.retriever.ContextRetriever
    init_parameters:
      collection: manuals
      top_k: 5
      search: hybrid  # or dense, bm25
      candidates: 20
      embedder:
        type: haystack_integrations.components.craig.models.embedder.LocalEmbedder
        init_parameters:
          model: ibm-granite/granite-embedding-107m-multilingual
      reranker:
        type: haystack_integrations.components.craig.models.ranker.LocalRanker
        init_parameters:
          model: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1

  generator:
    type: haystack_integrations.components.craig.generator.AnswerGenerator
    init_parameters:
      chat_generator:
        type: haystack_integrations.components.craig.models.chat.LocalChatGenerator
        init_parameters:
          model: ibm-granite/granite-3.3-2b-instruct
          max_tokens: 256
          temperature: 0.0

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
  - {sender: rephraser.query, receiver: retriever.query}
  - {sender: rephraser.question, receiver: generator.query}
  - {sender: rephraser.question, receiver: evaluator.query}
  - {sender: rephraser.rephrasing, receiver: evaluator.rephrasing}
  - {sender: rephraser.rephrasing, receiver: aggregator.rephrasing}
  - {sender: retriever.documents, receiver: generator.documents}
  - {sender: retriever.retrieval, receiver: aggregator.retrieval}
  - {sender: generator.response, receiver: evaluator.response}
  - {sender: generator.documents, receiver: evaluator.documents}
  - {sender: generator.answer, receiver: aggregator.answer}
  - {sender: evaluator.result, receiver: aggregator.result}
