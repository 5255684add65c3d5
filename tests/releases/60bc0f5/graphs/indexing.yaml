# Brings an index in line with files and folders. Input: paths. The embedder must be the retriever's.
components:
  indexer:
    type: haystack_integrations.components.craig.indexer.DocumentIndexer
    init_parameters:
      collection: manuals
      chunk_size: 800  # characters
      max_file_megabytes: 50
      embedder:
        type: haystack_integrations.components.craig.models.embedder.LocalEmbedder
        init_parameters:
          model: ibm-granite/granite-embedding-107m-multilingual

connections: []
