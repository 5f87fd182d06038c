"""Lets schemathesis send a batch: it has no serializer of its own for JSON Lines."""

import schemathesis

schemathesis.serializer.alias("application/x-ndjson", "text/plain")
