"""What a Qdrant server lets one request do. In strict mode, a collection states that in its configuration."""

from dataclasses import dataclass, field

from qdrant_client import models

from ..filters import Indexes

# A local index sorts all of its points for each page, and a server holds a page in memory as one reply.
_LOCAL_PAGE, _SERVER_PAGE = 20_000, 1_000
_BATCH, _MOST_INDEXES = 256, 64


def _least(*limits: int | None) -> int:
    return min(limit for limit in limits if limit)


@dataclass(frozen=True)
class Limits:
    page: int = _LOCAL_PAGE  # points read at once
    batch: int = _BATCH  # points written, deleted or fetched at once; a rate limit counts each
    hits: int | None = None
    values: int | None = None  # in one condition
    most_indexes: int = 0
    indexes: Indexes = field(default_factory=dict)
    needs_indexes: bool = False

    @classmethod
    def of(cls, info: models.CollectionInfo, *, on_server: bool) -> "Limits":
        if not on_server:
            return cls()
        stated = info.config.strict_mode_config
        strict = stated if stated and stated.enabled else models.StrictModeConfigOutput()
        return cls(
            page=_least(_SERVER_PAGE, strict.max_query_limit),
            batch=_least(_BATCH, strict.upsert_max_batchsize, strict.write_rate_limit, strict.read_rate_limit),
            hits=strict.max_query_limit,
            values=strict.condition_max_size,
            most_indexes=_least(_MOST_INDEXES, strict.max_payload_index_count),
            indexes={key: index.data_type for key, index in info.payload_schema.items()},
            needs_indexes=strict.unindexed_filtering_retrieve is False,
        )

    @property
    def only_indexes(self) -> Indexes | None:
        return self.indexes if self.needs_indexes else None
