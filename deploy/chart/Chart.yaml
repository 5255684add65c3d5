apiVersion: v2
name: craig
description: The API of craig-haystack and its index job, for a model server and a Qdrant that you run
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.27.0-0"
