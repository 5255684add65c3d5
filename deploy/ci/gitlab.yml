# Copy this to .gitlab-ci.yml, or include it there. It expects these in your repository:
#   manuals/, testset.csv, rag.yaml, runs/baseline, and craig-haystack's source in vendor/craig-haystack.
# If your model servers need keys, add CRAIG_LLM_API_KEY and CRAIG_JUDGE_API_KEY as masked variables of the project.
craig-gate:
  image: python:3.11.13-slim-bookworm
  # Your own runner, since the manuals are private.
  tags: [self-hosted]
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
    - if: $CI_PIPELINE_SOURCE == "web"
  interruptible: true
  timeout: 3h
  variables:
    GIT_SUBMODULE_STRATEGY: normal
    HF_HOME: $CI_PROJECT_DIR/.cache/models
    PIP_CACHE_DIR: $CI_PROJECT_DIR/.cache/pip
  cache:
    key: craig
    paths: [.cache/models, .cache/pip]
    when: always
  before_script:
    - python3 -m venv .craig/venv
    - . .craig/venv/bin/activate
    - pip install -c vendor/craig-haystack/constraints.txt ./vendor/craig-haystack
  script:
    # retriever.url=null gives the job an index of its own, also where rag.yaml names your Qdrant.
    - craig index manuals --pipeline rag.yaml --set retriever.url=null
    - craig eval testset.csv --pipeline rag.yaml --set retriever.url=null --out gate/candidate
    # The baseline is judged again, so that both runs have the same yardstick.
    - craig score runs/baseline --pipeline rag.yaml --out gate/baseline
    - craig gate gate/baseline gate/candidate --policy no-worse --margin 0.1 --junit gate.xml --markdown gate.md
  # These two go to GitLab, and can quote questions and answers.
  artifacts:
    when: always
    expire_in: 14 days
    paths: [gate.md]
    reports:
      junit: gate.xml
