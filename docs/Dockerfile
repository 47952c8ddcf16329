# From the project's root: docker build --file docs/Dockerfile --tag minesweeper .
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
COPY pyproject.toml README.md LICENSE /source/
COPY minesweeper /source/minesweeper
COPY static /source/static
COPY templates /source/templates
RUN python3 -m venv /opt/minesweeper && /opt/minesweeper/bin/pip install --no-cache-dir /source

FROM ${BASE}
RUN useradd --uid 10001 --home-dir /data minesweeper && install -d -o minesweeper -m 700 /data
# The official image has no bytecode, and a read-only one could not keep any between health checks.
RUN python3 -m compileall -q -x '/test' "$(python3 -c 'import sysconfig; print(sysconfig.get_path("stdlib"))')"
COPY --from=build /opt/minesweeper /opt/minesweeper
# The generated key is kept in /data/minesweeper/, and nothing else is.
ENV PATH=/opt/minesweeper/bin:$PATH XDG_CONFIG_HOME=/data
VOLUME /data
USER 10001
EXPOSE 8000
# http.client, unlike urllib, ignores any proxy that Docker puts into the environment.
HEALTHCHECK --timeout=5s --start-period=15s CMD ["python3", "-c", \
  "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
# The container's own address is no use to a phone.
CMD ["minesweeper", "--host", "0.0.0.0", "--no-qr"]
