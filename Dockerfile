ARG RUST_IMAGE=rust:1.95-slim

FROM ${RUST_IMAGE} AS build
WORKDIR /build
# Naming the target keeps static linking away from procedural macros, which cannot use it.
ENV RUSTFLAGS="-C target-feature=+crt-static" CARGO_BUILD_TARGET=host-tuple

# The dependencies are built around empty sources first, so that an edit finds them in a cached layer.
COPY Cargo.toml Cargo.lock ./
RUN mkdir -p src benches/speed \
    && echo 'fn main() {}' >build.rs \
    && touch src/lib.rs src/main.rs benches/speed/main.rs \
    && cargo build --profile dist --locked --lib

COPY build.rs openapi.yaml ./
COPY src src
# Copied files keep their dates, so Cargo could take the empty sources for the newer ones.
RUN touch build.rs src/lib.rs \
    && cargo build --profile dist --locked \
    && cp target/*/dist/maze-solver /maze-solver

FROM scratch
COPY --from=build /maze-solver /maze-solver
COPY LICENSE-APACHE LICENSE-MIT /
USER 65532:65532
ENV MAZE_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=5s CMD ["/maze-solver", "healthcheck"]
ENTRYPOINT ["/maze-solver"]
