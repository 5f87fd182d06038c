ARG RUST_IMAGE=rust:1.95-slim

FROM ${RUST_IMAGE} AS build
WORKDIR /build
COPY Cargo.toml Cargo.lock openapi.yaml ./
COPY src src
COPY benches benches
# Naming the target keeps static linking away from procedural macros, which cannot use it.
RUN RUSTFLAGS="-C target-feature=+crt-static" cargo build --release --locked --target host-tuple \
    && cp target/*/release/maze-solver /maze-solver \
    && rm -r target

FROM scratch
COPY --from=build /maze-solver /maze-solver
COPY LICENSE-APACHE LICENSE-MIT /
USER 65532:65532
ENV MAZE_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/maze-solver", "healthcheck"]
ENTRYPOINT ["/maze-solver"]
