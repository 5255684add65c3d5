FROM python:3.11.13-slim-bookworm

# Give the address of PyTorch's CPU builds to leave several gigabytes of CUDA libraries out of the image.
ARG PIP_EXTRA_INDEX_URL
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[ocr,serve,langfuse]" \
    && mkdir -p /data/models \
    && chgrp -R 0 /data \
    && chmod -R g=u /data

# OpenShift runs the image under a user id that has no passwd entry, in group 0. torch asks for a user name.
ENV HOME=/data USER=craig HF_HOME=/data/models CRAIG_HOME=/data/home \
    HAYSTACK_TELEMETRY_ENABLED=False RAGAS_DO_NOT_TRACK=true HF_HUB_DISABLE_TELEMETRY=1 \
    ORT_DISABLE_TELEMETRY=1 PYTHONUNBUFFERED=1
USER 10001:0
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["craig"]
CMD ["serve", "--host", "0.0.0.0", "--pipeline", "rag_server"]
