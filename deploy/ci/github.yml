# Copy this to .github/workflows/craig.yml. It expects these in your repository:
#   manuals/, testset.csv, rag.yaml, runs/baseline, and craig-haystack's source in vendor/craig-haystack.
name: craig

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: craig-${{ github.ref }}
  cancel-in-progress: true

jobs:
  gate:
    # Your own runner, since the manuals are private. A fork's code must not run on it.
    runs-on: [self-hosted, linux]
    if: ${{ !github.event.pull_request.head.repo.fork }}
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v5
        with:
          submodules: true
          persist-credentials: false

      # The runner needs Python 3.11, 3.12 or 3.13. Its tool cache keeps the models from one job to the next.
      - name: Install
        run: |
          python3 -m venv "$RUNNER_TEMP/craig"
          "$RUNNER_TEMP/craig/bin/pip" install -c vendor/craig-haystack/constraints.txt ./vendor/craig-haystack
          echo "$RUNNER_TEMP/craig/bin" >> "$GITHUB_PATH"
          echo "HF_HOME=$RUNNER_TOOL_CACHE/craig-models" >> "$GITHUB_ENV"

      # retriever.url=null gives the job an index of its own, also where rag.yaml names your Qdrant.
      # The baseline is judged again, so that both runs have the same yardstick.
      - name: Evaluate
        env:
          CRAIG_LLM_API_KEY: ${{ secrets.CRAIG_LLM_API_KEY }}
          CRAIG_JUDGE_API_KEY: ${{ secrets.CRAIG_JUDGE_API_KEY }}
        run: |
          craig index manuals --pipeline rag.yaml --set retriever.url=null
          craig eval testset.csv --pipeline rag.yaml --set retriever.url=null --out gate/candidate
          craig score runs/baseline --pipeline rag.yaml --out gate/baseline

      # The summary and gate.xml go to GitHub, and can quote questions and answers.
      - name: Gate
        run: >-
          craig gate gate/baseline gate/candidate --policy no-worse --margin 0.1
          --junit gate.xml --markdown "$GITHUB_STEP_SUMMARY"

      # GitHub Enterprise Server needs v3 of this action.
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: gate
          path: gate.xml
          retention-days: 14
