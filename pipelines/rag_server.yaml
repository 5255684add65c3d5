# The same graph on your own servers: OpenAI-compatible chat models and Qdrant.
components:
  rephraser:
    type: haystack_integrations.components.craig.rephraser.QueryRephraser
    init_parameters:
      when: always  # or history, never
      chat_generator:
        type: haystack_integrations.components.craig.models.server.ServerChatGenerator
        init_parameters:
          url: http://localhost:11434/v1
          model: gpt-oss:20b
          api_key: {type: env_var, env_vars: [CRAIG_LLM_API_KEY], strict: false}
          generation_kwargs: {temperature: 0}

  retriever:
    type: haystack_integrations.components.craig.retriever.ContextRetriever
    init_parameters:
      url: http://localhost:6333
      api_key: {type: env_var, env_vars: [CRAIG_QDRANT_API_KEY], strict: false}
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
        type: haystack_integrations.components.craig.models.server.ServerChatGenerator
        init_parameters:
          url: http://localhost:11434/v1
          model: gpt-oss:20b
          api_key: {type: env_var, env_vars: [CRAIG_LLM_API_KEY], strict: false}
          generation_kwargs: {temperature: 0}

  # The yardstick. Runs can be compared only while the evaluator and the weights stay the same.
  evaluator:
    type: haystack_integrations.components.craig.evaluator.AnswerEvaluator
    init_parameters:
      factuality: f1  # or ratio
      noncommittal: any  # or all
      judge:
        type: haystack_integrations.components.craig.judges.llm.LLMJudge
        init_parameters:
          max_concurrency: 8
          chat_generator:
            type: haystack_integrations.components.craig.models.server.ServerChatGenerator
            init_parameters:
              url: http://localhost:11434/v1
              model: gpt-oss:20b
              api_key: {type: env_var, env_vars: [CRAIG_JUDGE_API_KEY], strict: false}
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
