# Both stages share one base, so the environment runs on the Python that it was built for.
# Another base needs glibc 2.28 or later, and Python 3.11 or later with its venv module.
ARG BASE_IMAGE=docker.io/library/python:3.13-slim-trixie

FROM ${BASE_IMAGE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src

# A base without a C compiler or Python's headers gives an image that works, but more slowly.
RUN if ! command -v gcc && command -v apt-get; then \
      apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev; \
    fi

# pip gets an environment of its own, so that the one that is shipped does not hold it.
RUN python3 -m venv /tools && python3 -m venv --without-pip /venv
COPY requirements.lock ./
RUN /tools/bin/pip --python /venv install --require-hashes --only-binary :all: --requirement requirements.lock

COPY pyproject.toml README.md LICENSE ./
COPY tools/build_hook.py tools/
COPY function function
# The check fails the build if the lock file lacks something that pyproject.toml asks for.
RUN /tools/bin/pip --python /venv install --no-deps . && /tools/bin/pip --python /venv check

FROM ${BASE_IMAGE}
COPY --from=build /venv /venv
# Python cannot cache byte code on a read-only file system, and the official images ship none for
# the standard library. Hash-based files stay valid whatever a builder does to modification times.
RUN python3 -m compileall -q -f -j 0 --invalidation-mode unchecked-hash /venv/lib \
    "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')"

ENV METRICS_ADDRESS=:8080
EXPOSE 8080 9443
# The user that Crossplane runs every function as.
USER 2000:2000
ENTRYPOINT ["/venv/bin/function-readiness"]
