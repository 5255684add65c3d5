# Put CRAIG_API_KEY and MANUALS into .env, then: docker compose --profile cpu up
# With --profile gpu, also set CRAIG_PARALLEL=8.
name: craig

x-model-server: &model-server
  restart: unless-stopped
  networks:
    default:
      aliases: [llm]

services:
  qdrant:
    image: qdrant/qdrant:v1.21.0
    restart: unless-stopped
    environment:
      QDRANT__TELEMETRY_DISABLED: "true"
    volumes:
      - qdrant:/qdrant/storage
    healthcheck:
      # The image has no curl.
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/6333 && printf 'GET /readyz HTTP/1.0\\r\\n\\r\\n' >&3 && grep -q ' 200 ' <&3"]
      interval: 5s
      retries: 30

  ollama:
    <<: *model-server
    profiles: [cpu]
    image: ollama/ollama:0.24.0
    environment:
      OLLAMA_HOST: 0.0.0.0:8000
      OLLAMA_CONTEXT_LENGTH: "16384"
      OLLAMA_NUM_PARALLEL: ${CRAIG_PARALLEL:-1}
      OLLAMA_NO_CLOUD: "1"
    volumes:
      - ollama:/root/.ollama
    healthcheck:
      test: [CMD, ollama, list]
      interval: 5s
      retries: 30

  ollama-pull:
    profiles: [cpu]
    image: ollama/ollama:0.24.0
    environment:
      OLLAMA_HOST: http://ollama:8000
      MODEL: &model ${CRAIG_LLM_MODEL:-gpt-oss:20b}
      JUDGE: &judge ${CRAIG_JUDGE_MODEL:-gpt-oss:20b}
    entrypoint: [sh, -ec, 'for name in "$$MODEL" "$$JUDGE"; do ollama show "$$name" >/dev/null 2>&1 || ollama pull "$$name"; done']
    depends_on:
      ollama: {condition: service_healthy}

  vllm:
    <<: *model-server
    profiles: [gpu]
    image: vllm/vllm-openai:v0.35.0
    command: ["${VLLM_MODEL:-openai/gpt-oss-20b}", --served-model-name, *model, --max-model-len, "16384"]
    environment:
      VLLM_NO_USAGE_STATS: "1"
      DO_NOT_TRACK: "1"
      HF_HUB_DISABLE_TELEMETRY: "1"
    ipc: host
    volumes:
      - vllm:/root/.cache
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: all, capabilities: [gpu]}
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health')"]
      interval: 10s
      start_period: 30m

  index:
    image: &image craig-haystack:0.1.0
    build: .
    pull_policy: build
    command: [index, /manuals]
    environment:
      CRAIG_QDRANT_URL: http://qdrant:6333
    volumes:
      # No default, or an update without the variable would put another folder in the place of yours.
      - type: bind
        source: ${MANUALS:?Set MANUALS to the folder of your manuals, best in .env}
        target: /manuals
        read_only: true
        bind: {create_host_path: false}
      - models:/data/models
    depends_on:
      qdrant: {condition: service_healthy}

  api:
    image: *image
    pull_policy: never  # `index` builds it
    init: true  # as process 1, it would ignore SIGTERM while it loads
    restart: unless-stopped
    # Ollama works on one call at a time, and on a processor that can take minutes. Waiting in its queue counts too.
    command:
      - serve
      - --host=0.0.0.0
      - --pipeline=rag_server
      - --model-patience=900
      - --set=evaluator.judge.max_concurrency=${CRAIG_PARALLEL:-1}
      - --set=evaluator.judge.timeout=900
      - --set=evaluator.judge.deadline=1800
      - --set=evaluator.judge.chat_generator.timeout=900
      - --set=generator.chat_generator.timeout=900
      - --set=rephraser.chat_generator.timeout=900
    environment:
      CRAIG_API_KEY: ${CRAIG_API_KEY:-}  # the API does not start without it
      CRAIG_GROUP_KEYS: ${CRAIG_GROUP_KEYS:-}
      CRAIG_METRICS_KEY: ${CRAIG_METRICS_KEY:-}
      CRAIG_QDRANT_URL: http://qdrant:6333
      CRAIG_LLM_URL: http://llm:8000/v1
      CRAIG_LLM_MODEL: *model
      CRAIG_JUDGE_URL: http://llm:8000/v1
      # Named apart from the generator, so that changing CRAIG_LLM_MODEL never changes the yardstick.
      CRAIG_JUDGE_MODEL: *judge
      LANGFUSE_HOST: ${LANGFUSE_HOST:-}
      LANGFUSE_PUBLIC_KEY: ${LANGFUSE_PUBLIC_KEY:-}
      LANGFUSE_SECRET_KEY: ${LANGFUSE_SECRET_KEY:-}
    ports:
      - ${CRAIG_PORT:-8000}:8000
    volumes:
      - models:/data/models
    stop_grace_period: 160s
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health/ready')"]
      interval: 10s
      start_period: 10m
    depends_on:
      index: {condition: service_completed_successfully}
      ollama-pull: {condition: service_completed_successfully, required: false}
      vllm: {condition: service_healthy, required: false}

volumes:
  qdrant:
  ollama:
  vllm:
  models:
