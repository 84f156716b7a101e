"""The gRPC server, with its TLS, logs and metrics."""
