components:
  aggregator:
    init_parameters:
      thresholds:
        answer_correctness: 0.5
        answer_relevancy: 0.4
        context_recall: 0.5
        faithfulness: 0.6
        query_overlap: 0.6
      weights:
        answer_correctness: 0.5
        answer_relevancy: 0.125
        context_recall: 0.25
        faithfulness: 0.125
    type: haystack_integrations.components.craig.aggregator.ScoreAggregator
  evaluator:
    init_parameters:
      embedder:
        init_parameters:
          batch_size: 16
          device: null
          document_prefix: ''
          model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
          precision: float32
          query_prefix: ''
        type: haystack_integrations.components.craig.models.embedder.LocalEmbedder
      extra_metrics: {}
      factual_weight: 0.75
      factuality: f1
      judge:
        init_parameters:
          api_key:
            env_vars:
            - CRAIG_JUDGE_API_KEY
            strict: false
            type: env_var
          device: null
          entailment_model: MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7
          fitted: null
          model: ibm-granite/granite-3.3-2b-instruct
          precision: auto
          question_model: null
          ranking_model: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
          similarity_model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
          url: null
        type: haystack_integrations.components.craig.judges.builtin.BuiltinJudge
      metrics: null
      noncommittal: any
      question_count: 3
      testset: null
      testset_columns: {}
    type: haystack_integrations.components.craig.evaluator.AnswerEvaluator
  generator:
    init_parameters:
      chat_generator:
        init_parameters:
          device: null
          max_tokens: 256
          model: ibm-granite/granite-3.3-2b-instruct
          precision: auto
          temperature: 0.0
        type: haystack_integrations.components.craig.models.chat.LocalChatGenerator
      margin: auto
      max_prompt_tokens: 3500
      prompt: null
      reasoning: auto
      template: null
    type: haystack_integrations.components.craig.generator.AnswerGenerator
  rephraser:
    init_parameters:
      chat_generator:
        init_parameters:
          device: null
          max_tokens: 96
          model: ibm-granite/granite-3.3-2b-instruct
          precision: auto
          temperature: 0.0
        type: haystack_integrations.components.craig.models.chat.LocalChatGenerator
      guard: true
      max_turns: 6
      minimal_edit: null
      prompt: null
      when: history
    type: haystack_integrations.components.craig.rephraser.QueryRephraser
  retriever:
    init_parameters:
      allow_incomplete: false
      allow_model_mismatch: false
      api_key:
        env_vars:
        - CRAIG_QDRANT_API_KEY
        strict: false
        type: env_var
      candidates: 20
      collection: manuals
      embedder:
        init_parameters:
          batch_size: 16
          device: null
          document_prefix: ''
          model: ibm-granite/granite-embedding-107m-multilingual
          precision: auto
          query_prefix: ''
        type: haystack_integrations.components.craig.models.embedder.LocalEmbedder
      filters: null
      home: null
      path: null
      reranker:
        init_parameters:
          device: null
          model: cross-encoder/mmarco-mMiniLMv2-L12-H384-v1
          precision: auto
        type: haystack_integrations.components.craig.models.ranker.LocalRanker
      search: hybrid
      top_k: 5
      url: null
    type: haystack_integrations.components.craig.retriever.ContextRetriever
connection_type_validation: true
connections:
- receiver: retriever.query
  sender: rephraser.query
- receiver: generator.query
  sender: rephraser.question
- receiver: evaluator.query
  sender: rephraser.question
- receiver: aggregator.rephrasing
  sender: rephraser.rephrasing
- receiver: generator.documents
  sender: retriever.documents
- receiver: aggregator.retrieval
  sender: retriever.retrieval
- receiver: evaluator.response
  sender: generator.response
- receiver: evaluator.documents
  sender: generator.documents
- receiver: aggregator.answer
  sender: generator.answer
- receiver: aggregator.result
  sender: evaluator.result
max_runs_per_component: 100
metadata: {}
